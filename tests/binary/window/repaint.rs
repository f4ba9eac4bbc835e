//! Tests of the window's pixels, where the game saves work by not drawing them again.

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT,
    connection::Connection,
    protocol::xproto::{
        ConfigureWindowAux, ConnectionExt, CreateWindowAux, ImageFormat, WindowClass,
    },
};

use super::*;

#[test]
#[ignore = "needs Xvfb"]
fn a_resting_window_is_repainted_each_time_that_a_part_of_it_is_uncovered() {
    let mut desktop = Desktop::new();
    desktop
        .launch("play cave-01", "Score 0")
        .press("Escape")
        .expect("Paused")
        .xdotool("search --name ^Duck-Man windowmove --sync 0 0");
    let (server, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let screen = &server.setup().roots[screen];
    let pixels_at = |x: i16| {
        let request = server.get_image(ImageFormat::Z_PIXMAP, screen.root, x, 200, 100, 100, !0);
        request.unwrap().reply().unwrap().data
    };
    // The menu must have finished sliding in.
    sleep(Duration::from_secs(3));
    let places = [100, 300, 500, 700];
    let pictures = places.map(pixels_at);

    let cover = server.generate_id().unwrap();
    server
        .create_window(
            COPY_DEPTH_FROM_PARENT,
            cover,
            screen.root,
            places[0],
            200,
            100,
            100,
            0,
            WindowClass::INPUT_OUTPUT,
            COPY_FROM_PARENT,
            &CreateWindowAux::new().background_pixel(screen.white_pixel),
        )
        .unwrap();
    server.map_window(cover).unwrap();
    // The game stays partly covered throughout, so X11 reports no change in its visibility.
    for (x, picture) in places.into_iter().zip(pictures) {
        sleep(Duration::from_secs(1));
        assert!(pixels_at(x) != picture, "the game is not covered at {x}");
        let next_place = ConfigureWindowAux::new().x(i32::from(x) + 200);
        server.configure_window(cover, &next_place).unwrap();
        let is_repainted = (0..40).any(|_| {
            sleep(Duration::from_millis(100));
            pixels_at(x) == picture
        });
        assert!(is_repainted, "the game stayed wiped at {x}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn scenery_that_is_drawn_once_stays_on_screen_and_follows_the_windows_size() {
    let mut desktop = Desktop::new();
    desktop
        .launch("play arcade --difficulty 1", "")
        .wait_for(|title| title.contains("Score"))
        .xdotool("search --name ^Duck-Man windowmove --sync 0 0");
    let (server, screen) = x11rb::connect(Some(&desktop.display)).unwrap();
    let root = server.setup().roots[screen].root;
    // This area is beside the maze, where nothing moves.
    let scenery = || {
        let request = server.get_image(ImageFormat::Z_PIXMAP, root, 20, 100, 100, 100, !0);
        request.unwrap().reply().unwrap().data
    };
    let is_green = |pixel: &[u8; 4]| pixel[1] > pixel[0] && pixel[1] > pixel[2];
    let wait_for_grass = |is_wanted: &dyn Fn(&[u8]) -> bool| {
        (0..300).find_map(|_| {
            let before = scenery();
            sleep(Duration::from_millis(300));
            let green_count = before
                .as_chunks()
                .0
                .iter()
                .filter(|pixel| is_green(pixel))
                .count();
            (green_count > 5000 && before == scenery() && is_wanted(&before)).then_some(before)
        })
    };

    let picture = wait_for_grass(&|_| true).expect("there is no grass");
    desktop.xdotool("search --name ^Duck-Man windowsize --sync 1020 680");
    assert!(wait_for_grass(&|pixels| pixels != picture).is_some());
    desktop.xdotool("search --name ^Duck-Man windowsize --sync 960 720");
    assert!(wait_for_grass(&|pixels| pixels == picture).is_some());
}
