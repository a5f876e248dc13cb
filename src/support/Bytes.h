#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace brushback {

inline std::uint64_t zigzag(std::int64_t value)
{
    return (static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63);
}

inline std::int64_t unzigzag(std::uint64_t value)
{
    return static_cast<std::int64_t>(value >> 1) ^ -static_cast<std::int64_t>(value & 1);
}

/// Builds the compact records that snapshots are made of.
class ByteWriter {
public:
    explicit ByteWriter(std::size_t expectedSize = 0) { m_bytes.reserve(expectedSize); }

    void varint(std::uint64_t value)
    {
        for (; value >= 0x80; value >>= 7) {
            m_bytes.push_back(static_cast<char>(value | 0x80));
        }
        m_bytes.push_back(static_cast<char>(value));
    }

    void raw(std::string_view bytes) { m_bytes.append(bytes); }

    void text(std::string_view bytes)
    {
        varint(bytes.size());
        raw(bytes);
    }

    template <typename Plain>
    void fixed(const Plain& value)
    {
        raw({reinterpret_cast<const char*>(&value), sizeof value});
    }

    std::size_t size() const { return m_bytes.size(); }
    std::string_view view() const { return m_bytes; }
    std::string take() { return std::move(m_bytes); }

private:
    std::string m_bytes;
};

/// Reads what a ByteWriter wrote, and fails rather than read past the end.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest{bytes} {}

    std::uint64_t varint()
    {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64 && !m_rest.empty(); shift += 7) {
            const auto byte = static_cast<unsigned char>(m_rest.front());
            m_rest.remove_prefix(1);
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
        failDamaged();
    }

    /// A varint that must not exceed `most`.
    template <typename Target = std::size_t>
    Target bounded(Target most)
    {
        const auto value = varint();
        if (value > static_cast<std::uint64_t>(most)) {
            failDamaged();
        }
        return static_cast<Target>(value);
    }

    /// The length of a list whose items take at least a byte each.
    std::size_t count() { return bounded(m_rest.size()); }

    std::string_view raw(std::size_t size)
    {
        if (size > m_rest.size()) {
            failDamaged();
        }
        const auto bytes = m_rest.substr(0, size);
        m_rest.remove_prefix(size);
        return bytes;
    }

    std::string_view text() { return raw(varint()); }

    template <typename Plain>
    Plain fixed()
    {
        Plain value;
        std::memcpy(&value, raw(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view rest() const { return m_rest; }
    bool atEnd() const { return m_rest.empty(); }

    [[noreturn]] static void failDamaged();

private:
    std::string_view m_rest;
};

} // namespace brushback
