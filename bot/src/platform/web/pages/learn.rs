//! The courses and their lessons.

use crate::platform::web::context::Context;
use crate::platform::web::reader::{Drawn, Reader};
use chaughts_club::button::Course;
use chaughts_club::puzzle::view::Progress;
use chaughts_club::puzzle::wording::course_name;
use maud::html;

use super::layout::{Page, Section};
use super::parts::{Icon, icon, learning_tabs};

pub async fn show(reader: Reader) -> Drawn {
    let progress = reader.visit().progress().await?;
    reader.draw(Vec::new(), move |context| draw(context, &progress)).await
}

fn draw(context: &Context, progress: &Progress) -> Page {
    let title = t!(context, "web-menu-learn");
    let body = html! {
        div .page {
            div .heading {
                h1 { (title) }
                @if let Some(next) = progress.next() {
                    a .button .main href={ "/learn/" (next.id) } {
                        @if progress.0.is_empty() { (t!(context, "button-first-lesson")) }
                        @else { (t!(context, "web-next-lesson")) }
                    }
                }
            }
            (learning_tabs(context, "/learn"))
            p .hint { (t!(context, "courses")) }
            div .cards .courses {
                @for course in Course::ALL {
                    @let name = context.words(course_name(course));
                    @let done = progress.count_in(course);
                    @let all = course.lessons().count();
                    section .card .course {
                        div .heading { h2 { (name) } span .hint { (done) " / " (all) } }
                        progress value=(done) max=(all) aria-label=(name) {}
                        ol {
                            @for lesson in course.lessons() {
                                li {
                                    a href={ "/learn/" (lesson.id) } {
                                        @if progress.has_done(lesson) {
                                            span .tick .done role="img" aria-label=(t!(context, "web-done")) { (icon(Icon::Tick)) }
                                        } @else {
                                            span .tick { (lesson.number()) }
                                        }
                                        (context.words(lesson.title))
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    };
    Page::new(title, Section::Learn, body)
}
