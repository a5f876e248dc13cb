#include "support/Faults.h"

#include <sqlite3.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <new>

namespace brushback {
namespace {

thread_local Fault* armed = nullptr;

ssize_t faultyWrite(int file, const void* bytes, std::size_t size, off_t offset)
{
    if (Fault::strikes(Fault::Kind::JournalWrite)) {
        errno = ENOSPC;
        return -1;
    }
    return pwrite(file, bytes, size, offset);
}

const bool isHooked = [] {
    auto* system = sqlite3_vfs_find(nullptr);
    return system->xSetSystemCall(system, "pwrite64", reinterpret_cast<sqlite3_syscall_ptr>(faultyWrite)) == SQLITE_OK;
}();

} // namespace

Fault::Fault(Kind kind, std::size_t number) : m_kind{kind}, m_remaining{number}
{
    armed = isHooked ? this : nullptr;
}

Fault::~Fault()
{
    armed = nullptr;
}

bool Fault::strikes(Kind kind)
{
    if (armed == nullptr || armed->m_kind != kind || armed->m_hasStruck) {
        return false;
    }
    return armed->m_hasStruck = armed->m_remaining-- == 0;
}

} // namespace brushback

[[gnu::noinline]] void* operator new(std::size_t size)
{
    void* memory = brushback::Fault::strikes(brushback::Fault::Kind::Allocation) ? nullptr : std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc{};
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept
{
    return std::malloc(size);
}

[[gnu::noinline]] void operator delete(void* memory) noexcept
{
    std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept
{
    std::free(memory);
}
