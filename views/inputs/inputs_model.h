#pragma once

#include "core/analysis/port_families.h"
#include "views/common/grouped_model.h"
#include "views/run/run_control.h"
#include "views/session.h"

namespace opscope {

/// The model's inputs, with each family as one row that holds them, and then the overridden values, with the shape and
/// source of what they get. Editing a shape resizes a sample or a constant; editing a value gives a literal.
class InputsModel : public GroupedModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ShapeColumn, ValueColumn };

    InputsModel(Session& session, QObject* parent);

    /// All of a family.
    std::vector<ValueId> inputsAt(const QModelIndex& index) const;
    /// Whether some input would get a sample although the file does not even state its rank.
    bool guessesRank() const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QStringList columnTitles() const override { return {tr("Name"), tr("Shape"), tr("Value")}; }
    int groupCount() const override { return static_cast<int>(m_families.size()); }
    int rowsIn(int group) const override;
    QVariant dataAt(Position position, int column, int role) const override;
    struct Row {
        ValueId id;
        QString name;
        bool isInput;
        Fact declared{};
        bool hasDefault = false;
        std::optional<InputSetting> setting{};
        /// Of what will be fed; absent for anything but a tensor.
        std::optional<Shape> shape{};
        bool hasGuessedShape = false;
    };

    std::vector<Row> rowsAt(Position position) const;
    QVariant dataOf(const Row& row, int column, int role) const;
    bool isFed(const Row& row) const;
    QString sourceText(const Row& row) const;
    QString textAt(const Row& row, int column) const;
    QString toolTipOf(const Row& row) const;
    void refresh();
    void edit(const std::vector<Row>& rows, bool isShape, const QString& text);

    Session& m_session;
    std::vector<Row> m_rows;
    /// Their members are places in m_rows.
    std::vector<PortFamily> m_families;
};

} // namespace opscope
