use cushim::sys::cusparse::{self, cusparsePointerMode_t};
use cushim::sys::driver::{self, CUarray_format, CUevent_flags, CUoccupancy_flags, CUstreamWaitValue_flags};
use cushim::sys::nvcomp::{self, nvcompAlignmentRequirements_t};
use cushim::sys::runtime::{self, cudaKernelNodeAttrID, cudaLaunchAttributeID};
use cushim::{Error, ErrorKind};

#[test]
fn array_formats_have_nvidias_values_and_names() {
    for (name, value) in [
        ("CU_AD_FORMAT_UNSIGNED_INT8", 1),
        ("CU_AD_FORMAT_UNSIGNED_INT16", 2),
        ("CU_AD_FORMAT_UNSIGNED_INT32", 3),
        ("CU_AD_FORMAT_SIGNED_INT8", 8),
        ("CU_AD_FORMAT_SIGNED_INT16", 9),
        ("CU_AD_FORMAT_SIGNED_INT32", 10),
        ("CU_AD_FORMAT_HALF", 16),
        ("CU_AD_FORMAT_FLOAT", 32),
        ("CU_AD_FORMAT_NV12", 0xb0),
        ("CU_AD_FORMAT_UNORM_INT_101010_2", 0x50),
    ] {
        assert_eq!(name.parse::<CUarray_format>().unwrap(), CUarray_format(value));
        assert_eq!(CUarray_format(value).name(), Some(name));
        assert_eq!(CUarray_format(value).to_string(), name);
    }
    assert_eq!(CUarray_format::CU_AD_FORMAT_HALF.0, 16);
}

#[test]
fn unknown_value_is_harmless_and_prints_as_invalid() {
    assert_eq!(CUarray_format(77).name(), None);
    assert_eq!(CUarray_format(77).to_string(), "INVALID CUarray_format: 77");
    assert_eq!(CUoccupancy_flags(3).to_string(), "INVALID CUoccupancy_flags: 3");
    // Only flags are taken apart: 17 isn't HALF | UNSIGNED_INT8.
    assert_eq!(CUarray_format(17).to_string(), "INVALID CUarray_format: 17");
}

#[test]
fn names_are_read_as_people_type_them() {
    assert_eq!(" cu_ad_format_half\r\n".parse::<CUarray_format>().unwrap(), CUarray_format::CU_AD_FORMAT_HALF);
    for text in ["", "HALF", "16", "CU_AD_FORMAT_HALF | CU_AD_FORMAT_FLOAT"] {
        let error = text.parse::<CUarray_format>().unwrap_err();
        assert_eq!(error.kind(), ErrorKind::InvalidInput);
        assert!(error.to_string().contains("CUarray_format"), "{error}");
    }
}

#[test]
fn occupancy_flags_have_nvidias_values() {
    assert_eq!(CUoccupancy_flags::CU_OCCUPANCY_DEFAULT.0, 0);
    assert_eq!(CUoccupancy_flags::CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE.0, 1);
    assert_eq!(CUoccupancy_flags::default().to_string(), "CU_OCCUPANCY_DEFAULT");
    let both = CUoccupancy_flags::CU_OCCUPANCY_DEFAULT | CUoccupancy_flags::CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE;
    assert_eq!(both.to_string(), "CU_OCCUPANCY_DISABLE_CACHING_OVERRIDE");
}

#[test]
fn flags_combine_print_and_parse_back() {
    let flags = CUevent_flags::CU_EVENT_BLOCKING_SYNC | CUevent_flags::CU_EVENT_DISABLE_TIMING;
    assert_eq!(flags.to_string(), "CU_EVENT_BLOCKING_SYNC | CU_EVENT_DISABLE_TIMING");
    assert!(flags.contains(CUevent_flags::CU_EVENT_DISABLE_TIMING));
    for bits in 0..8 {
        assert_eq!(CUevent_flags(bits).to_string().parse::<CUevent_flags>().unwrap().0, bits);
    }
    assert_eq!(driver::CUipcMem_flags(0).to_string().parse::<driver::CUipcMem_flags>().unwrap().0, 0);
}

#[test]
fn flag_of_several_bits_keeps_its_own_name() {
    let flags = CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_NOR | CUstreamWaitValue_flags::CU_STREAM_WAIT_VALUE_FLUSH;
    assert_eq!(flags.to_string(), "CU_STREAM_WAIT_VALUE_NOR | CU_STREAM_WAIT_VALUE_FLUSH");
}

#[test]
fn pointer_modes_have_nvidias_values() {
    assert_eq!(cusparsePointerMode_t::CUSPARSE_POINTER_MODE_HOST.0, 0);
    assert_eq!(cusparsePointerMode_t::CUSPARSE_POINTER_MODE_DEVICE.0, 1);
}

#[test]
fn kernel_node_attributes_have_their_own_names_and_convert() {
    let window = cudaKernelNodeAttrID::cudaKernelNodeAttributeAccessPolicyWindow;
    let cooperative = cudaKernelNodeAttrID::cudaKernelNodeAttributeCooperative;
    assert_eq!((window.0, cooperative.0), (1, 2));
    assert_eq!(cooperative.to_string(), "cudaKernelNodeAttributeCooperative");
    assert_eq!(cudaLaunchAttributeID::from(cooperative).to_string(), "cudaLaunchAttributeCooperative");
    assert_eq!(cudaKernelNodeAttrID::from(cudaLaunchAttributeID::cudaLaunchAttributeAccessPolicyWindow), window);
}

#[test]
fn alignment_requirements_are_input_output_temp() {
    let no_scratch = nvcompAlignmentRequirements_t { input: 4, output: 8, temp: 1 };
    assert_eq!(nvcomp::v4::nvcompBatchedCascadedDecompressRequiredAlignments, no_scratch);
    assert_eq!(std::mem::offset_of!(nvcompAlignmentRequirements_t, temp), 2 * size_of::<usize>());
}

#[test]
fn options_start_from_the_headers_defaults() {
    assert_eq!(nvcomp::v5::nvcompBatchedDeflateCompressOpts_t::default().algorithm, 1);
    assert_eq!(nvcomp::v5::nvcompBatchedCascadedCompressOpts_t::default().internal_chunk_bytes, 4096);
    assert_eq!(nvcomp::v6::nvcompBatchedCascadedCompressOpts_t::default().compression_level, 3);
    assert_eq!(nvcomp::v6::nvcompBatchedANSDecompressOpts_t::default().data_type.0, 255);
}

#[test]
fn swapped_enum_values_are_two_types() {
    assert_eq!(nvcomp::v5::nvcompType_t::NVCOMP_TYPE_FLOAT16.0, 9);
    assert_eq!(nvcomp::v6::nvcompType_t::NVCOMP_TYPE_FLOAT16.0, 10);
}

#[test]
fn handles_are_one_type_in_every_library() {
    let stream: nvcomp::cudaStream_t = driver::CU_STREAM_PER_THREAD;
    let same: cusparse::cudaStream_t = runtime::cudaStreamPerThread;
    assert_eq!((stream, stream.addr()), (same, 2));
}

#[test]
fn error_is_small_and_shareable() {
    fn assert_traits<T: std::error::Error + Clone + Send + Sync + 'static>() {}
    assert_traits::<Error>();
    assert_eq!(size_of::<cushim::Result<()>>(), 2 * size_of::<usize>());
}

#[test]
fn handle_for_another_process_is_rebuilt_from_its_bytes() {
    let sent = driver::CUipcMemHandle { reserved: [7; 64] };
    let received = runtime::cudaIpcMemHandle_t { reserved: sent.reserved };
    assert_eq!(received.reserved, [7; 64]);
    assert_ne!(received, Default::default());
}
