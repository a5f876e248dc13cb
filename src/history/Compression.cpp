#include "history/Compression.h"

#include "support/Bytes.h"

#include <zstd.h>

#include <memory>

namespace brushback {

std::string compress(std::string_view bytes, Effort effort)
{
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context{ZSTD_createCCtx(), ZSTD_freeCCtx};
    const auto capacity = ZSTD_compressBound(bytes.size());
    const auto buffer = std::make_unique_for_overwrite<char[]>(capacity);
    const auto size =
        ZSTD_compressCCtx(context.get(), buffer.get(), capacity, bytes.data(), bytes.size(), static_cast<int>(effort));
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc{}; // with room for the worst case, nothing else can fail
    }
    return {buffer.get(), size};
}

void decompress(std::string_view compressed, std::string& bytes)
{
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context{ZSTD_createDCtx(), ZSTD_freeDCtx};
    // Four bytes stand for a block of 128 KiB at best. zstd's codes for a bad header are larger still.
    const auto size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > std::min(1ULL << 32, compressed.size() * 32768ULL)) {
        ByteReader::failDamaged();
    }
    bytes.resize(size);
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), size, compressed.data(), compressed.size()) != size) {
        ByteReader::failDamaged();
    }
}

} // namespace brushback
