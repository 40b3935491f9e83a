#pragma once

/// Marks an inner loop. On x86-64 Linux it is compiled twice, for AVX2 and for the baseline, and
/// the loader picks by CPU; arm64 always has NEON. Both copies come from the same source and give
/// the same bits. Clang cannot copy a template, nor a function that is called before it is
/// defined.
#if !defined(HAZUMI_AVX2_COPIES)
#define HAZUMI_VECTORISED [[gnu::flatten]]
#define HAZUMI_VECTORISED_TEMPLATE [[gnu::flatten]]
#elif defined(__clang__)
#define HAZUMI_VECTORISED __attribute__((target_clones("avx2", "default")))
#define HAZUMI_VECTORISED_TEMPLATE
#else
#define HAZUMI_VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#define HAZUMI_VECTORISED_TEMPLATE HAZUMI_VECTORISED
#endif
