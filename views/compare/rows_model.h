#pragma once

#include "views/common/grouped_model.h"

#include <vector>

namespace opscope {

/// A table of ready text, which may be made on a worker.
struct Rows {
    enum class Tone : uint8_t { Plain, Faint, Problem };

    struct Row {
        QStringList cells;
        Tone tone = Tone::Plain;
    };

    QStringList headers{};
    std::vector<Row> rows{};
};

class RowsModel : public GroupedModel {
    Q_OBJECT

public:
    using GroupedModel::GroupedModel;

    void setRows(Rows rows);

private:
    QStringList columnTitles() const override { return m_rows.headers; }
    int groupCount() const override { return static_cast<int>(m_rows.rows.size()); }
    QVariant dataAt(Position position, int column, int role) const override;
    Rows m_rows;
};

} // namespace opscope
