#include "scene/LongValues.h"

#include <fmt/format.h>

namespace brushback {
namespace {

constexpr std::size_t longestPiece = 960;

std::string keyOfPiece(std::string_view key, std::size_t piece)
{
    return piece == 0 ? std::string{key} : fmt::format("{}_{}", key, piece + 1);
}

} // namespace

std::string longValue(const Entity& entity, std::string_view key)
{
    std::string text;
    for (std::size_t piece = 0; const auto value = entity.find(keyOfPiece(key, piece)); ++piece) {
        text += *value;
    }
    return text;
}

void setLongValue(Entity& entity, std::string_view key, std::string_view text)
{
    std::size_t piece = 0;
    for (; piece * longestPiece < text.size(); ++piece) {
        entity.set(keyOfPiece(key, piece), text.substr(piece * longestPiece, longestPiece));
    }
    for (; entity.find(keyOfPiece(key, piece)); ++piece) {
        entity.unset(keyOfPiece(key, piece));
    }
}

void appendLongValue(Entity& entity, std::string_view key, std::string_view text)
{
    for (std::size_t piece = 0; piece * longestPiece < text.size(); ++piece) {
        entity.keys.push_back({keyOfPiece(key, piece), std::string{text.substr(piece * longestPiece, longestPiece)}});
    }
}

} // namespace brushback
