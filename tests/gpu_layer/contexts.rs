//! Use and drop beside the host's context, on other threads, and after a fault.

use std::cell::RefCell;
use std::ptr::null_mut;
use std::sync::mpsc;
use std::thread;

use cushim::gpu::{Graph, Launch, Module, Pinned, Sampling, Stream, Texture};
use cushim::sys::driver::*;
use cushim::{ErrorKind, Result};

use crate::fixture::{Gpu, Kernels, PTX, in_child};

/// Everything that has something to release.
pub fn one_of_each(stream: &Stream) -> Result<Vec<Box<dyn Send>>> {
    let device = stream.device();
    let (buffer, array, graph) = (stream.zeroed::<u8>(9)?, stream.zeroed_array::<f32>(&[2, 2])?, Graph::new(device)?);
    Ok(vec![
        Box::new(Module::from_ptx(device, PTX)?.kernel("add")?),
        Box::new(stream.zeroed::<u8>(9)?.into_shared()?),
        Box::new(Pinned::<u8>::zeroed(device, 9)?),
        Box::new(stream.download_async(&buffer, Pinned::zeroed(device, 9)?)?),
        Box::new(Texture::new(&array, Sampling::default())?),
        Box::new(graph.instantiate()?),
        Box::new(stream.record()?),
        Box::new(Stream::new(device)?),
        Box::new(buffer),
        Box::new(array),
        Box::new(graph),
    ])
}

fn current() -> Result<CUcontext> {
    let mut context = null_mut();
    // SAFETY: `context` is a place for one context.
    unsafe { cuCtxGetCurrent(&mut context) }.map(|()| context)
}

#[test]
#[ignore = "needs a GPU"]
fn the_hosts_context_stays_current() -> Result<()> {
    let (mut device, mut hosts) = (0, null_mut());
    let gpu = Gpu::alone()?;
    // SAFETY: both are places for one handle.
    unsafe { cuDeviceGet(&mut device, 0).and_then(|()| cuCtxCreate_v2(&mut hosts, 0, device))? };
    gpu.kernels.assert_usable(&gpu.stream)?;
    assert_eq!(gpu.stream.download(&gpu.stream.upload(&vec![1u8; 16 << 20])?)?.last(), Some(&1));
    assert_eq!(gpu.device.with_context(current)?, gpu.device.raw_context());
    assert!(gpu.kernel("absent").is_err());
    let mut stream = Stream::new(&gpu.device)?;
    stream.capture(|_| current().map(|context| assert_eq!(context, hosts)))?;
    for resource in one_of_each(&stream)? {
        assert_eq!(current()?, hosts);
        drop(resource);
    }
    drop(stream);
    assert_eq!(current()?, hosts);
    // SAFETY: the context is ours, and empty.
    unsafe { cuCtxDestroy_v2(hosts) }
}

#[test]
#[ignore = "needs a GPU"]
fn resources_are_used_and_dropped_on_threads_that_have_no_context() -> Result<()> {
    let Gpu { stream, kernels, .. } = &Gpu::shared()?;
    thread::scope(|scope| scope.spawn(|| kernels.assert_usable(stream)).join().unwrap())?;
    for resource in one_of_each(stream)? {
        thread::spawn(|| drop(resource)).join().unwrap();
    }
    kernels.assert_usable(stream)
}

#[test]
#[ignore = "needs a GPU"]
fn resources_are_used_and_dropped_by_a_thread_local_at_exit() -> Result<()> {
    struct AtExit(Stream, Kernels, mpsc::Sender<Result<()>>, Vec<Box<dyn Send>>);
    impl Drop for AtExit {
        fn drop(&mut self) {
            self.3.clear();
            self.2.send(self.1.assert_usable(&self.0)).unwrap();
        }
    }
    thread_local!(static KEPT: RefCell<Option<AtExit>> = const { RefCell::new(None) });

    let gpu = Gpu::alone()?;
    let (stream, (sender, receiver)) = (Stream::new(&gpu.device)?, mpsc::channel());
    let resources = one_of_each(&stream)?;
    let kept = AtExit(stream, gpu.kernels.clone(), sender, resources);
    let exiting = thread::spawn(|| {
        KEPT.set(Some(kept));
        // Cushim's own thread-locals start later, and so end first.
        KEPT.with_borrow_mut(|kept| kept.as_mut().unwrap().0.capture(|_| Ok(())).map(drop))
    });
    exiting.join().unwrap()?;
    receiver.recv().unwrap()
}

#[test]
#[ignore = "needs a GPU"]
fn after_a_fault_on_purpose_calls_fail_and_drops_do_not_panic() -> Result<()> {
    in_child(&[], || {
        let gpu = Gpu::shared()?;
        let (stream, large) = (&gpu.stream, vec![0u8; 16 << 20]);
        let (resources, mut buffer) = (one_of_each(stream)?, stream.upload(&large)?);
        // SAFETY: the kernel takes nothing, and touches no memory.
        unsafe { stream.launch(&gpu.kernel("fault")?, Launch::new(1, 1), ())? };
        for result in [
            stream.synchronize(),
            stream.is_done().map(drop),
            stream.upload_to(&large, &mut buffer),
            stream.download(&buffer).map(drop),
            gpu.kernels.assert_usable(stream),
            gpu.device.synchronize(),
        ] {
            assert_eq!(result.unwrap_err().kind(), ErrorKind::DeviceFault);
        }
        drop(resources);
        Ok(())
    })
}
