#pragma once

/// Marks an inner loop over integers. On x86-64 Linux it is compiled twice, for AVX2 and for the
/// baseline, and the loader picks by CPU; arm64 always has NEON. Both copies come from the same
/// source and give the same bytes. Sanitizers cannot run the loader's choice, so they go without.
#if defined(__x86_64__) && defined(__linux__) && !defined(HAZUMI_SANITIZED)
#if defined(__clang__)
#define HAZUMI_VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define HAZUMI_VECTORISED __attribute__((target_clones("avx2", "default"), flatten))
#endif
#else
#define HAZUMI_VECTORISED
#endif
