#pragma once

#include "support/Levels.h"

#include <fmt/format.h>

namespace brushback {

/// A base for suites that need an open map with a folder of journals to itself.
class JournalledMap {
protected:
    void startAfresh()
    {
        m_document.reset();
        m_folder.emplace();
        m_options = {.journalFolder = *m_folder / "journals"};
        m_map = m_folder->put("level.map", richLevel);
        reopen();
    }

    void reopen()
    {
        m_document.reset();
        m_document = openDocument(m_map, m_options);
    }

    /// The text before the first edit and after each.
    std::vector<std::string> editOften(int count)
    {
        std::vector<std::string> texts{textOf(*m_document)};
        for (int edit = 0; edit < count; ++edit) {
            run(*m_document,
                edit % 2 == 0 ? "select id 2 7\nmove 1 2 3" : fmt::format("select id 5\nset n {}", ++m_counter));
            texts.push_back(textOf(*m_document));
        }
        return texts;
    }

    std::optional<Folder> m_folder;
    MapOptions m_options;
    Path m_map;
    std::unique_ptr<MapDocument> m_document;
    int m_counter = 0;
};

} // namespace brushback
