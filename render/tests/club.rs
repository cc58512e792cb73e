//! Crosstables and rating graphs.

use chaughts_render::{CrosstableRow, crosstable, crosstable_page, rating_graph};
use image::RgbImage;

fn decode(file: Vec<u8>) -> RgbImage {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    let mut picture = RgbImage::new(reader.info().width, reader.info().height);
    reader.next_frame(&mut picture).unwrap();
    picture
}

fn table(name: &str, rows: usize, columns: usize) -> RgbImage {
    let row = CrosstableRow {
        name: name.to_owned(),
        cells: vec!["1½ v64".to_owned(); columns],
        points: "10½".to_owned(),
        tie_break: "112.25".to_owned(),
    };
    let headers: Vec<String> = (1..=columns).map(|column| column.to_string()).collect();
    decode(crosstable(&vec![row; rows], &headers))
}

#[test]
fn a_name_loses_only_what_cannot_be_drawn() {
    assert!(table("🦀 Zoë\n漢字\u{202e}Юля\0", 1, 1) == table("Zoë Юля", 1, 1));
    assert!(table("Zoë Юля", 1, 1) != table("Zo", 1, 1));
    assert!(table(&"w".repeat(5000), 1, 1) == table(&format!("{}…", "w".repeat(15)), 1, 1));
}

#[test]
fn a_table_grows_up_to_64_rows_and_12_columns() {
    let empty = table("", 0, 0);
    let full = table("Player", 64, 12);
    assert_eq!(full.height(), 65 * empty.height());
    assert!(full.width() > table("Player", 1, 11).width() && full.width() < 2000);
    assert_eq!(table("Player", 70, 20).dimensions(), full.dimensions());
}

/// The mean height of the first line's colour in some columns, below the key.
fn line_height(graph: &RgbImage, columns: std::ops::Range<u32>) -> Option<u32> {
    let pixels = graph.enumerate_pixels().filter(|&(x, y, _)| columns.contains(&x) && y > 45);
    let rows: Vec<u32> = pixels.filter(|it| it.2.0 == [0, 94, 196]).map(|it| it.1).collect();
    rows.iter().sum::<u32>().checked_div(rows.len() as u32)
}

#[test]
fn a_rising_rating_is_drawn_rising() {
    let graph = decode(rating_graph(&[("Chaughts", &[1400.0, 1500.0, 1650.0])]));
    assert_eq!(graph.dimensions(), (720, 400));
    assert!(line_height(&graph, 80..200).unwrap() > line_height(&graph, 600..720).unwrap() + 150);
}

#[test]
fn the_graph_has_a_line_for_each_rated_layout() {
    let rated = chaughts_rules::Layout::all().filter(|layout| layout.odds_given_by().is_none());
    let series: Vec<_> = rated.map(|layout| (layout.name(), &[1500.0, 1600.0][..])).collect();
    assert!(rating_graph(&series) != rating_graph(&series[..series.len() - 1]));
}

#[test]
fn one_rating_is_a_point_in_the_middle_and_none_is_an_empty_graph() {
    let graph = decode(rating_graph(&[("Chaughts", &[1662.0])]));
    assert!((180..230).contains(&line_height(&graph, 360..420).unwrap()));
    for series in [&[][..], &[("Chaughts", &[][..])], &[("Chaughts", &[f32::NAN][..])]] {
        assert_eq!(line_height(&decode(rating_graph(series)), 0..720), None);
    }
}

#[test]
fn a_name_that_cannot_be_drawn_gets_a_stand_in() {
    for name in ["山田太郎", "محمد"] {
        assert!(table(name, 1, 1) == table("Player 1", 1, 1), "{name}");
    }
}

fn page(title: &str, skipped: usize, cell: &str) -> RgbImage {
    let row = CrosstableRow {
        name: "A rather long name".to_owned(),
        cells: vec![cell.to_owned(); 12],
        points: "10½".to_owned(),
        tie_break: "112.25".to_owned(),
    };
    let headers: Vec<String> = (1..=12).map(|column| column.to_string()).collect();
    decode(crosstable_page(title, skipped, &vec![row; 12], &headers))
}

#[test]
fn a_page_of_twelve_fits_a_phone_and_shows_its_title_numbers_and_running_matches() {
    let plain = page("Cup", 0, "1½");
    assert!(plain.width() <= 720);
    assert!(plain != page("League", 0, "1½") && plain != page("Cup", 12, "1½"));
    let running = page(&"long ".repeat(30), 0, "1½*");
    assert!(running.width() == plain.width() && running.height() > plain.height());
}

/// The middles of the runs of columns in which a pixel fits.
fn runs(graph: &RgbImage, gap: u32, fits: impl Fn(u32, [u8; 3]) -> bool) -> Vec<u32> {
    let inked = |&x: &u32| (0..400).any(|y| fits(y, graph.get_pixel(x, y).0));
    let columns: Vec<u32> = (82..720).filter(inked).collect();
    let runs = columns.chunk_by(|a, b| b - a <= gap);
    runs.map(|run| (run[0] + run[run.len() - 1]) / 2).collect()
}

#[test]
fn each_marker_stands_over_a_label() {
    for games in [1, 2, 9, 16, 23, 41, 137] {
        let graph = decode(rating_graph(&[("Chaughts", &vec![1500.0; games])]));
        let line = line_height(&graph, 80..720).unwrap();
        let markers = runs(&graph, 1, |y, color| y == line + 6 && color == [0, 94, 196]);
        let labels = runs(&graph, 12, |y, color| y > 362 && color[0] < 100);
        assert_eq!(markers.len(), labels.len(), "{games} games");
        assert!(markers.iter().zip(labels).all(|(marker, label)| marker.abs_diff(label) < 4));
    }
}
