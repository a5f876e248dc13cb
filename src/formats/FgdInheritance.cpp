#include "formats/DefinitionReader.h"
#include "support/Text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace brushback {
namespace {

/// A later definition of a key replaces an earlier one, but flags add up.
void addKeyTo(EntityClass& owner, KeyDefinition key)
{
    const auto old = std::ranges::find(owner.keys, key.key, &KeyDefinition::key);
    if (old == owner.keys.end()) {
        owner.keys.push_back(std::move(key));
        return;
    }
    for (auto& option : old->options) {
        if (key.type == KeyDefinition::Type::Flags &&
            std::ranges::count(key.options, option.value, &KeyDefinition::Option::value) == 0) {
            key.options.push_back(std::move(option));
        }
    }
    *old = std::move(key);
}

class Inheritance {
public:
    Inheritance(Definitions& definitions, FgdClasses classes)
        : m_definitions{definitions}, m_classes{std::move(classes)}, m_states(m_classes.size(), State::Declared)
    {
        for (std::size_t index = 0; index < m_classes.size(); ++index) {
            m_byName[m_classes[index].own.name].push_back(index);
            m_byLowerName[lowerCase(m_classes[index].own.name)].push_back(index);
        }
    }

    void addAll()
    {
        for (std::size_t index = 0; index < m_classes.size(); ++index) {
            complete(index, 0);
        }
        for (auto& each : m_classes) {
            // A base class may have the name of a class that can be placed, and must not hide it.
            if (each.own.kind != EntityClass::Kind::Base || m_definitions.find(each.own.name) == nullptr) {
                m_definitions.classes.insert_or_assign(std::string{each.own.name}, std::move(each.own));
            }
        }
    }

private:
    enum class State : std::uint8_t { Declared, UnderWay, Complete };
    using Indices = std::map<std::string, std::vector<std::size_t>>;

    /// The last before `heir`, since a class may be declared again on top of itself, or else the first after it.
    static std::optional<std::size_t> nearest(const Indices& indices, const std::string& name, std::size_t heir)
    {
        const auto found = indices.find(name);
        if (found == indices.end()) {
            return std::nullopt;
        }
        const auto [first, after] = std::ranges::equal_range(found->second, heir);
        if (first != found->second.begin()) {
            return *(first - 1);
        }
        return after != found->second.end() ? std::optional{*after} : std::nullopt;
    }

    /// Null, with a fault noted, if it cannot be inherited from.
    const EntityClass* baseOf(std::size_t heir, const std::string& name, std::size_t depth)
    {
        constexpr std::size_t deepestBase = 256;
        auto base = nearest(m_byName, name, heir);
        if (!base) {
            base = nearest(m_byLowerName, lowerCase(name), heir); // Hammer ignores letter case
        }
        std::string fault;
        if (!base) {
            if (const auto* fromDef = m_definitions.find(name)) {
                return fromDef;
            }
            fault = "is not defined";
        } else if (m_states[*base] == State::UnderWay) {
            fault = "inherits from itself";
        } else if (depth == deepestBase) {
            fault = fmt::format("lies more than {} bases deep", deepestBase);
        } else {
            complete(*base, depth + 1);
            return &m_classes[*base].own;
        }
        m_definitions.faults.push_back(
            {m_classes[heir].file, m_classes[heir].line, fmt::format("the base class {} {}", printable(name), fault)});
        return nullptr;
    }

    void complete(std::size_t index, std::size_t depth)
    {
        if (m_states[index] != State::Declared) {
            return;
        }
        m_states[index] = State::UnderWay;
        auto& heir = m_classes[index].own;
        auto ownKeys = std::exchange(heir.keys, {});
        for (const auto& name : m_classes[index].bases) {
            if (const auto* base = baseOf(index, name, depth)) {
                heir.box = heir.box ? heir.box : base->box;
                heir.colour = heir.colour ? heir.colour : base->colour;
                for (const auto& key : base->keys) {
                    addKeyTo(heir, key);
                }
            }
        }
        for (auto& key : ownKeys) {
            addKeyTo(heir, std::move(key));
        }
        m_states[index] = State::Complete;
    }

    Definitions& m_definitions;
    FgdClasses m_classes;
    std::vector<State> m_states;
    Indices m_byName;
    Indices m_byLowerName;
};

} // namespace

void addFgdClasses(Definitions& definitions, FgdClasses declared)
{
    Inheritance{definitions, std::move(declared)}.addAll();
}

} // namespace brushback
