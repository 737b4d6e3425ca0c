//! `blas` on a GPU, apart from the search for wrong products.
#![allow(unsafe_code)]

use std::time::Duration;

use cushim::blas::{Activation, Blas, Layout, Precision};
use cushim::gpu::{Buffer, Device, Stream};
use cushim::sys::cublas::cublasSasum_v2;
use cushim::{ErrorKind, Result};
use half::{bf16, f16};

fn set_up() -> Result<(Stream, Blas)> {
    let stream = Stream::new(&Device::new(0)?)?;
    let blas = Blas::new(&stream)?;
    Ok((stream, blas))
}

#[test]
#[ignore = "needs a GPU"]
fn f32_becomes_tf32_only_when_asked() -> Result<()> {
    const N: usize = 512;
    let ((stream, blas), square, fine) = (set_up()?, Layout::row_major([N, N]), 1.0 + 1.0 / 16384.0);
    let identity = Vec::from_iter((0..N * N).map(|at| f32::from(at / N == at % N)));
    let (a, b, bias) = (stream.upload(&vec![fine; N * N])?, stream.upload(&identity)?, stream.zeroed(N)?);
    let has_tf32 = stream.device().info()?.compute_capability.major() >= 8;
    for (blas, expected) in [(blas.with_precision(Precision::Tf32), if has_tf32 { 1.0 } else { fine }), (blas, fine)] {
        let (mut c, mut y) = (stream.zeroed::<f32>(N * N)?, stream.zeroed::<f32>(N * N)?);
        blas.gemm(&stream, 1.0, (&a, square), (&b, square), 0.0, (&mut c, square))?;
        blas.linear(&stream, (&a, square), (&b, square), Some(bias.view()), Activation::Relu, (&mut y, square))?;
        assert_eq!([stream.download(&c)?[5], stream.download(&y)?[5]], [expected; 2]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn nvidias_setting_does_not_turn_f32_into_tf32() {
    let mut test = std::process::Command::new(std::env::current_exe().unwrap());
    test.args(["f32_becomes_tf32_only_when_asked", "--ignored"]).env("NVIDIA_TF32_OVERRIDE", "1");
    assert!(test.status().unwrap().success());
}

#[test]
#[ignore = "needs a GPU"]
fn gelu_of_a_sum_below_the_least_f16_is_zero_fused_or_not() -> Result<()> {
    let (stream, blas) = set_up()?;
    let (x, weights) = (stream.upload(&[f16::MIN; 64])?, stream.upload(&[f16::ONE; 64])?);
    let (mut y, square) = (stream.zeroed::<f16>(65)?, Layout::row_major([8, 8]));
    for start in [0, 1] {
        blas.linear(
            &stream,
            (&x, square),
            (&weights, square),
            None,
            Activation::Gelu,
            (y.slice_mut(start..)?, square),
        )?;
        assert_eq!(stream.download(&y)?, [f16::ZERO; 65]);
    }
    Ok(())
}

/// The first half of each sum is past the largest `f16`, and the second takes it back.
#[test]
#[ignore = "needs a GPU"]
fn long_sum_of_f16_is_kept_in_f32() -> Result<()> {
    const K: usize = 1 << 16;
    let (stream, blas) = set_up()?;
    let x = Vec::from_iter((0..16 * K).map(|at| f16::from_f32(if at % K < K / 2 { 64.0 } else { -64.0 })));
    let (x, ones, mut y) = (stream.upload(&x)?, stream.upload(&vec![f16::ONE; 16 * K])?, stream.zeroed(256)?);
    let [wide, tall, square] = [[16, K], [K, 16], [16, 16]].map(Layout::row_major);
    blas.gemm(&stream, 1.0, (&x, wide), (&ones, tall), 0.0, (&mut y, square))?;
    assert_eq!(stream.download(&y)?, [f16::ZERO; 256]);
    blas.linear(&stream, (&x, wide), (&ones, tall), Some(ones.slice(..16)?), Activation::None, (&mut y, square))?;
    assert_eq!(stream.download(&y)?, [f16::ONE; 256]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn first_calls_can_be_captured_and_the_graph_outlives_the_handle() -> Result<()> {
    const K: usize = 1 << 14;
    let (mut stream, blas) = set_up()?;
    let [wide, tall, square] = [[8, K], [K, 8], [8, 8]].map(Layout::row_major);
    let (mut x, ones, mut y) = (stream.zeroed(8 * K)?, stream.upload(&vec![bf16::ONE; 8 * K])?, stream.zeroed(128)?);
    let graph = stream.capture(|stream| {
        let (mut first, mut second) = (stream.zeroed(64)?, stream.zeroed(64)?);
        blas.gemm(stream, 1.0 / K as f32, (&x, wide), (&ones, tall), 0.0, (&mut first, square))?;
        blas.linear(
            stream,
            (&first, square),
            (&ones, square),
            Some(ones.slice(..8)?),
            Activation::Relu,
            (&mut second, square),
        )?;
        blas.linear(
            stream,
            (&second, square),
            (&ones, square),
            Some(ones.slice(1..9)?),
            Activation::Relu,
            (&mut first, square),
        )?;
        blas.gemm_batched(stream, 2, 1.0, (&first, square, 0), (&ones, square, 64), 0.0, (&mut y, square, 64))
    })?;
    let executable = graph.instantiate()?;
    drop((blas, graph));
    stream.device().trim()?;
    for (input, expected) in [(1.0, 584.0), (-1.0, 8.0)] {
        stream.fill(&mut x, bf16::from_f32(input))?;
        // SAFETY: the three buffers are still here.
        unsafe { stream.replay(&executable)? };
        assert_eq!(stream.download(&y)?, [bf16::from_f32(expected); 128]);
    }
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn mistakes_are_refused_and_leave_the_result_alone() -> Result<()> {
    let ((stream, blas), square) = (set_up()?, Layout::row_major([2, 2]));
    let other = Stream::new(stream.device())?;
    let (a, foreign, mut c) = (stream.upload(&[1.0f64; 4])?, other.zeroed(4)?, stream.upload(&[7.0; 4])?);
    let mut layer =
        |bias| blas.linear(&stream, (&a, square), (&a, square), Some(bias), Activation::None, (&mut c, square));
    let of_layers = [(layer(a.view()), "bias has 4"), (layer(foreign.slice(..2)?), "another stream")];
    let mut product = |stream, b, layout| blas.gemm(stream, 1.0, (&a, square), (b, layout), 0.0, (&mut c, square));
    let of_products = [
        (product(&other, a.view(), square), "made for another stream"),
        (product(&stream, foreign.view(), square), "another stream"),
        (product(&stream, a.slice(1..)?, square), "b has 3 elements"),
        (product(&stream, a.view(), Layout::row_major([1, 2])), "isn't"),
    ];
    for (outcome, cause) in of_layers.into_iter().chain(of_products) {
        let why = outcome.unwrap_err();
        assert!(why.kind() == ErrorKind::InvalidInput && why.to_string().contains(cause), "{why}");
    }
    assert_eq!(stream.download(&c)?, [7.0; 4]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn layer_that_has_a_plan_still_refuses_each_short_view() -> Result<()> {
    let ((stream, blas), [x, weights, y]) = (set_up()?, [[8, 16], [16, 32], [8, 32]].map(Layout::row_major));
    let (ones, mut results) = (stream.upload(&[1.0f32; 512])?, stream.zeroed(256)?);
    let mut layer = |[a, b, c]: [usize; 3]| {
        let (a, b, c) = (ones.slice(..a)?, ones.slice(..b)?, results.slice_mut(..c)?);
        blas.linear(&stream, (a, x), (b, weights), None, Activation::Relu, (c, y))
    };
    layer([128, 512, 256])?;
    for (lens, cause) in [([127, 512, 256], "x has"), ([128, 511, 256], "weights has"), ([128, 512, 255], "y has")] {
        assert!(layer(lens).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(stream.download(&results)?, [16.0; 256]);
    Ok(())
}

#[test]
#[ignore = "needs a GPU"]
fn threads_share_one_handle_through_more_shapes_than_it_keeps_plans_for() -> Result<()> {
    let (stream, blas) = set_up()?;
    let ones = stream.upload(&vec![1.0f32; 4 * 400])?;
    let work = |thread: usize| -> Result<()> {
        for inputs in (1..400).skip(thread * 10) {
            let (mut y, bias) = (stream.zeroed(16)?, stream.upload(&[thread as f32; 4])?);
            let [x, weights, square] = [[4, inputs], [inputs, 4], [4, 4]].map(Layout::row_major);
            blas.linear(&stream, (&ones, x), (&ones, weights), Some(bias.view()), Activation::None, (&mut y, square))?;
            assert_eq!(stream.download(&y)?, [(inputs + thread) as f32; 16]);
        }
        Ok(())
    };
    std::thread::scope(|scope| {
        let threads: Vec<_> = (0..4).map(|thread| scope.spawn(move || work(thread))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().unwrap())
    })
}

#[test]
#[ignore = "needs a GPU"]
fn raw_handle_reaches_the_rest_of_cublas() -> Result<()> {
    let (stream, blas) = set_up()?;
    let (x, mut sum) = (stream.upload(&[1.0f32, -2.0, 3.0])?, 0.0);
    // SAFETY: `x` has three floats on the handle's stream, and the sum is written to the host before the call returns.
    let add_up = || unsafe { cublasSasum_v2(blas.as_raw(), 3, x.as_raw() as *const f32, 1, &mut sum) };
    stream.device().with_context(add_up)?;
    assert_eq!(sum, 6.0);
    Ok(())
}

/// Queues both kinds of product on ones, and gives where they are written.
fn products(stream: &Stream, blas: &Blas) -> Result<Buffer<f32>> {
    let (mut ones, mut y, square) = (stream.zeroed(64)?, stream.zeroed(64)?, Layout::row_major([8, 8]));
    stream.fill(&mut ones, 1.0f32)?;
    blas.linear(stream, (&ones, square), (&ones, square), None, Activation::Relu, (&mut y, square))?;
    blas.gemm(stream, 1.0, (&ones, square), (&ones, square), 1.0, (&mut y, square))?;
    Ok(y)
}

#[test]
#[ignore = "needs a GPU"]
fn captures_survive_other_threads_making_and_destroying_handles() -> Result<()> {
    let (mut stream, blas) = set_up()?;
    std::thread::scope(|scope| {
        let churn = scope.spawn(|| {
            for _ in 0..600 {
                let (stream, blas) = set_up()?;
                assert_eq!(stream.download(&products(&stream, &blas)?)?, [16.0; 64]);
            }
            Ok(())
        });
        while !churn.is_finished() {
            stream.capture(|stream| {
                std::thread::sleep(Duration::from_millis(1));
                products(stream, &blas).map(drop)
            })?;
            std::thread::sleep(Duration::from_micros(200));
        }
        churn.join().unwrap()
    })
}

#[test]
#[ignore = "needs a GPU"]
fn main_may_return_during_the_first_products_on_purpose() {
    const DELAY: &str = "CUSHIM_TEST_DELAY";
    if let Ok(milliseconds) = std::env::var(DELAY) {
        let (is_ready, ready) = std::sync::mpsc::channel();
        for is_ready in [is_ready.clone(), is_ready.clone(), is_ready] {
            std::thread::spawn(move || -> Result<()> {
                let (stream, blas) = set_up()?;
                let _ = is_ready.send(());
                loop {
                    stream.download(&products(&stream, &blas)?)?;
                }
            });
        }
        ready.recv().unwrap();
        return std::thread::sleep(Duration::from_millis(milliseconds.parse().unwrap()));
    }
    for milliseconds in [1, 8, 17, 30, 60, 200] {
        let mut worker = std::process::Command::new(std::env::current_exe().unwrap());
        worker.args(["main_may_return", "--ignored"]).env(DELAY, milliseconds.to_string());
        let status = worker.output().unwrap().status;
        assert!(status.success(), "after {milliseconds} ms it ended with {status}");
    }
}
