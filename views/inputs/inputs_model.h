#pragma once

#include "views/common/grouped_model.h"
#include "views/run/run_control.h"
#include "views/session.h"

namespace opscope {

/// The model's inputs and then the overridden values, with the shape and source of what they get. Editing a shape
/// resizes a sample or a constant; editing a value gives a literal.
class InputsModel : public GroupedModel {
    Q_OBJECT

public:
    enum Column { NameColumn, ShapeColumn, ValueColumn };

    InputsModel(Session& session, QObject* parent);

    ValueId inputAt(const QModelIndex& index) const;
    /// Whether some input would get a sample although the file does not even state its rank.
    bool guessesRank() const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    QStringList columnTitles() const override { return {tr("Name"), tr("Shape"), tr("Value")}; }
    int groupCount() const override { return static_cast<int>(m_rows.size()); }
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

    bool isFed(const Row& row) const;
    QString sourceText(const Row& row) const;
    QString textAt(const Row& row, int column) const;
    QString toolTipOf(const Row& row) const;
    void refresh();
    void edit(const Row& row, bool isShape, const QString& text);

    Session& m_session;
    std::vector<Row> m_rows;
};

} // namespace opscope
