// Generated from symbols.toml by `cargo xtask generate`. Do not edit.
#[allow(unused_imports)]
use super::*;

/// In every supported release. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompANSCompressionMaxAllowedChunkSize: usize = 16777216;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompANSDecompressionMaxAllowedChunkSize: usize = 33554432;
/// Since nvcomp 6.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompANSMaxHistogramReductionLog2: u8 = 8;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompANSRequiredAlignment: usize = 8;
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedANSDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 8,
    output = 1,
    temp = 4,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedANSDefaultOpts: nvcompBatchedANSOpts_t = zeroed_except!(nvcompBatchedANSOpts_t {});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedBitcompDecompressDefaultOpts: nvcompBatchedBitcompDecompressOpts_t = zeroed_except!(nvcompBatchedBitcompDecompressOpts_t {});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedBitcompDefaultOpts: nvcompBatchedBitcompOpts_t = zeroed_except!(nvcompBatchedBitcompOpts_t {
    data_type = v4::nvcompType_t::NVCOMP_TYPE_UCHAR,
});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedCascadedDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 4,
    output = 8,
    temp = 1,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedCascadedDefaultOpts: nvcompBatchedCascadedOpts_t = zeroed_except!(nvcompBatchedCascadedOpts_t {
    internal_chunk_bytes = 4096,
    r#type = v4::nvcompType_t::NVCOMP_TYPE_INT,
    num_RLEs = 2,
    num_deltas = 1,
    use_bp = 1,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedDeflateCompressDefaultOpts: nvcompBatchedDeflateCompressOpts_t = zeroed_except!(nvcompBatchedDeflateCompressOpts_t {
    algorithm = 1,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedDeflateDecompressDefaultOpts: nvcompBatchedDeflateDecompressOpts_t = zeroed_except!(nvcompBatchedDeflateDecompressOpts_t {});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedDeflateDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 4,
    output = 1,
    temp = 1,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedDeflateDefaultOpts: nvcompBatchedDeflateOpts_t = zeroed_except!(nvcompBatchedDeflateOpts_t {
    algo = 1,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGdeflateCompressDefaultOpts: nvcompBatchedGdeflateCompressOpts_t = zeroed_except!(nvcompBatchedGdeflateCompressOpts_t {
    algorithm = 1,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGdeflateDecompressDefaultOpts: nvcompBatchedGdeflateDecompressOpts_t = zeroed_except!(nvcompBatchedGdeflateDecompressOpts_t {});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGdeflateDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 4,
    output = 1,
    temp = 1,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGdeflateDefaultOpts: nvcompBatchedGdeflateOpts_t = zeroed_except!(nvcompBatchedGdeflateOpts_t {
    algo = 1,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGzipDecompressDefaultOpts: nvcompBatchedGzipDecompressOpts_t = zeroed_except!(nvcompBatchedGzipDecompressOpts_t {});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGzipDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 1,
    output = 1,
    temp = 1,
});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedGzipDefaultOpts: nvcompBatchedGzipOpts_t = zeroed_except!(nvcompBatchedGzipOpts_t {});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedLZ4DecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 1,
    output = 1,
    temp = 1,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedLZ4DefaultOpts: nvcompBatchedLZ4Opts_t = zeroed_except!(nvcompBatchedLZ4Opts_t {});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedSnappyCompressDefaultOpts: nvcompBatchedSnappyCompressOpts_t = zeroed_except!(nvcompBatchedSnappyCompressOpts_t {});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedSnappyDecompressDefaultOpts: nvcompBatchedSnappyDecompressOpts_t = zeroed_except!(nvcompBatchedSnappyDecompressOpts_t {});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedSnappyDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 1,
    output = 1,
    temp = 1,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedSnappyDefaultOpts: nvcompBatchedSnappyOpts_t = zeroed_except!(nvcompBatchedSnappyOpts_t {});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedZstdCompressDefaultOpts: nvcompBatchedZstdCompressOpts_t = zeroed_except!(nvcompBatchedZstdCompressOpts_t {});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedZstdDecompressDefaultOpts: nvcompBatchedZstdDecompressOpts_t = zeroed_except!(nvcompBatchedZstdDecompressOpts_t {});
/// In nvcomp 4.1.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedZstdDecompressRequiredAlignments: nvcompAlignmentRequirements_t = zeroed_except!(nvcompAlignmentRequirements_t {
    input = 1,
    output = 1,
    temp = 8,
});
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBatchedZstdDefaultOpts: nvcompBatchedZstdOpts_t = zeroed_except!(nvcompBatchedZstdOpts_t {});
/// In every supported release. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBitcompCompressionMaxAllowedChunkSize: usize = 16777216;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBitcompDecompressionMaxAllowedChunkSize: usize = 33554432;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBitcompRequiredAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBitcompRequiredCompressionAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompBitcompRequiredDecompressionAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 79764919,
    init = 4294967295,
    ref_in = true,
    ref_out = true,
    xorout = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32DeducedMaxInputChunkBytes: usize = 0;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32IgnoredInputChunkBytes: *const usize = 0 as _;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_AUTOSAR: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 4104977171,
    init = 4294967295,
    ref_in = true,
    ref_out = true,
    xorout = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_BZIP2: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 79764919,
    init = 4294967295,
    xorout = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_C: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 517762881,
    init = 4294967295,
    ref_in = true,
    ref_out = true,
    xorout = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_CD_ROM_EDC: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 2147581979,
    ref_in = true,
    ref_out = true,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_D: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 2821953579,
    init = 4294967295,
    ref_in = true,
    ref_out = true,
    xorout = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_JAMCRC: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 79764919,
    init = 4294967295,
    ref_in = true,
    ref_out = true,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_MEF: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 1947962583,
    init = 4294967295,
    ref_in = true,
    ref_out = true,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_MPEG_2: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 79764919,
    init = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_POSIX: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 79764919,
    xorout = 4294967295,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_Q: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 2168537515,
});
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCRC32_XFER: nvcompCRC32Spec_t = zeroed_except!(nvcompCRC32Spec_t {
    poly = 175,
});
/// In every supported release. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCascadedCompressionMaxAllowedChunkSize: usize = 16777216;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCascadedDecompressionMaxAllowedChunkSize: usize = 16777224;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCascadedRequiredAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCascadedRequiredCompressionAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompCascadedRequiredDecompressionAlignment: usize = 8;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompDeflateDecompressionMaxAllowedChunkSize: usize = 4294967295;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompDeflateRequiredAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompDeflateRequiredCompressionAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompDeflateRequiredDecompressionAlignment: usize = 4;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGdeflateDecompressionMaxAllowedChunkSize: usize = if usize::BITS < 64 { usize::MAX } else { 4294967584_u64 as usize };
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGdeflateRequiredAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGdeflateRequiredCompressionAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGdeflateRequiredDecompressionAlignment: usize = 4;
/// Since nvcomp 5.3.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGzipCompressionMaxAllowedChunkSize: usize = if usize::BITS < 64 { usize::MAX } else { 70368744144896_u64 as usize };
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGzipLookaheadDecompressionMaxAllowedChunkSize: usize = if usize::BITS < 64 { usize::MAX } else { 18446744073709551615_u64 as usize };
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGzipNaiveDecompressionMaxAllowedChunkSize: usize = 4294967295;
/// Since nvcomp 6.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompGzipRequiredCompressionAlignment: usize = 8;
/// In every supported release. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompLZ4CompressionMaxAllowedChunkSize: usize = 16777216;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompLZ4DecompressionMaxAllowedChunkSize: usize = 4294967295;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompLZ4RequiredAlignment: usize = 4;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompLZ4RequiredCompressionAlignment: usize = 4;
/// In every supported release. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompSnappyCompressionMaxAllowedChunkSize: usize = 16777216;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompSnappyDecompressionMaxAllowedChunkSize: usize = 2147483647;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompSnappyRequiredAlignment: usize = 1;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompSnappyRequiredCompressionAlignment: usize = 1;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompSnappyRequiredDecompressionAlignment: usize = 1;
/// In every supported release. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompZstdCompressionMaxAllowedChunkSize: usize = 2147483647;
/// Since nvcomp 5.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompZstdDecompressionMaxAllowedChunkSize: usize = 2147483647;
/// In nvcomp 4.0.0 to 4.2.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompZstdRequiredAlignment: usize = 8;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompZstdRequiredCompressionAlignment: usize = 4;
/// Since nvcomp 5.0.0. [Reference](https://docs.nvidia.com/cuda/nvcomp/c_api.html)
pub const nvcompZstdRequiredDecompressionAlignment: usize = 8;
