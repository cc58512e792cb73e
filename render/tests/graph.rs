//! The advantage graph, read back from its PNG.

use std::io::Cursor;

use chaughts_render::advantage_graph;

const WIDTH: usize = 720;
const MARK: [u8; 3] = [200, 30, 30];

fn pixels(advantage: &[f32], marks: &[usize]) -> Vec<[u8; 3]> {
    let file = Cursor::new(advantage_graph(advantage, marks));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    assert_eq!(reader.info().size(), (720, 360));
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.as_chunks().0.to_vec()
}

fn marked(pixels: &[[u8; 3]]) -> Vec<usize> {
    (0..pixels.len()).filter(|&index| pixels[index] == MARK).collect()
}

#[test]
fn the_leader_fills_the_picture() {
    let pixels = pixels(&[0.9, 0.9, -0.9, -0.9], &[]);
    for row in [100, 220] {
        assert!(pixels[row * WIDTH + 150][0] > 200);
        assert!(pixels[row * WIDTH + 570][0] < 80);
    }
}

#[test]
fn a_mark_sits_on_the_position_after_its_move() {
    let marked = marked(&pixels(&[0.0, 0.0, -0.8], &[1]));
    assert!(marked.len() > 500);
    assert!(marked.iter().all(|index| index % WIDTH > 660 && index / WIDTH > 220));
}

#[test]
fn marks_on_neighbouring_moves_stay_apart() {
    let area = |marks| marked(&pixels(&[1.0; 200], marks)).len();
    assert!(area(&[50, 51, 52]) * 10 > area(&[50]) * 27);
}

#[test]
fn odd_input_still_gives_a_picture() {
    for advantage in [&[][..], &[0.3], &[f32::NAN, 7.0, f32::NEG_INFINITY], &[0.1; 5_000]] {
        assert!(marked(&pixels(advantage, &[5_000, usize::MAX])).is_empty());
    }
}
