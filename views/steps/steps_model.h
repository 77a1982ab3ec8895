#pragma once

#include "views/common/grouped_model.h"
#include "views/steps/conversion_control.h"
#include "views/steps/story.h"

namespace opscope {

struct PassCheck;

/// A conversion's history: the original, then each pass with its steps in chapters, and the nodes that it declined.
/// Passes can be ticked and dragged.
class StepsModel : public GroupedModel {
    Q_OBJECT

public:
    enum Column : uint8_t { Name, Nodes, Error };

    /// A line at the top level.
    struct Group {
        std::string name{};
        std::string summary{};
        /// Set for a pass of the options' list, and not for the original or for edits.
        std::optional<PassPlace> place{};
        /// Null for the original, and for a pass that is off.
        const PassRun* run = nullptr;
        StepRange steps{};
        std::span<const Chapter> chapters{};
    };

    StepsModel(ConversionControl& control, QObject* parent);

    /// Follows the control. Returns whether the rows were replaced.
    bool refresh();
    void setCurrent(StepRange current);
    /// Whether chapters gather the steps in one block, and not those of one rule.
    void setByBlock(bool isByBlock);
    /// The first chapter that ends after this position, or the last that ends before it; else an empty range.
    StepRange chapterAfter(size_t position) const;
    StepRange chapterBefore(size_t position) const;

    /// The index must be valid.
    const Group& groupAt(const QModelIndex& index) const { return m_groups.at(positionOf(index).group); }
    StepRange rangeAt(const QModelIndex& index) const;
    /// Null unless the row is a step, or a decline.
    const Step* stepAt(const QModelIndex& index) const;
    const Decline* declineAt(const QModelIndex& index) const;
    QModelIndex indexOfRange(const StepRange& range) const;
    /// What the row does, and what verification says of it.
    QString explanationAt(const QModelIndex& index) const;
    /// The block and the node of a step or a decline, as far as they have names.
    QString placeAt(const QModelIndex& index) const;
    bool isBad(const QModelIndex& index) const;
    /// Whether it is a pass that may be switched off and moved.
    bool isOptional(const QModelIndex& index) const;

    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;
    /// Puts the pass of one top-level row before the first pass from another row on.
    void movePass(int from, int before);

protected:
    QStringList columnTitles() const override { return {tr("Pass"), tr("Nodes"), tr("Error")}; }
    int groupCount() const override { return static_cast<int>(m_groups.size()); }
    int rowsIn(int group) const override;
    int itemsIn(int group, int row) const override;
    QVariant dataAt(Position position, int column, int role) const override;

private:
    void makeGroups();
    void announceChange();
    bool isAmongDeclines(const QModelIndex& index) const;
    /// Null unless the row is a chapter of several steps.
    const Chapter* chapterAt(const QModelIndex& index) const;
    const PassCheck* checkOf(const Group& group) const;
    QString passText(const Group& group, int column) const;
    QString rowText(const QModelIndex& index) const;
    QString verdictAt(const QModelIndex& index) const;
    QIcon iconAt(const QModelIndex& index) const;

    ConversionControl& m_control;
    std::shared_ptr<const Conversion> m_history;
    std::shared_ptr<const Story> m_story;
    bool m_isByBlock = false;
    std::shared_ptr<const Verification> m_verification;
    std::vector<Group> m_groups;
    /// The passes that are off in the options last asked for.
    std::vector<std::string> m_off;
    StepRange m_current;
    Position m_currentRow{0, groupLine};
};

} // namespace opscope
