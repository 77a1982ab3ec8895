#pragma once

#include "views/common/job_lane.h"
#include "views/values/tensor_page.h"

class QActionGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QTabBar;

namespace opscope {

class ElementGrid;
class Session;

/// Shows one value, or two and their difference, as a table, a heatmap, a histogram, its top elements or a waveform,
/// with a slice box and statistics. It fits a narrow dock, can open a large copy of itself, and does slow work in a
/// lane of its own.
class TensorViewer : public QWidget {
    Q_OBJECT

public:
    /// A value, and what to call it.
    struct Face {
        QString title;
        Data data;
        /// Said before its statistics.
        QString note{};
    };

    explicit TensorViewer(QWidget* parent = nullptr);

    /// Data that is none clears the viewer. The title is that of the large window.
    void setData(const Data& data, const QString& title = {});
    /// Several forms of one value, such as stored and dequantised, each under a tab.
    void setFaces(std::vector<Face> faces, const QString& title = {});
    /// Both, and b − a, which is shown first. They must have one layout.
    void setPair(const Face& a, const Face& b, const QString& title = {});
    /// For the tensors that are set from now on.
    void setLabels(AxisLabels labels) { m_labels = std::move(labels); }
    /// Drops the slice, and selects the element with this row-major index in the table.
    void showElement(int64_t index);

    /// A viewer that is a large window, not yet shown. It deletes itself when it is closed.
    static TensorViewer* makeWindow(QWidget* parent, const QString& title);
    /// Opens such a window on what is shown.
    TensorViewer* openLarge();
    /// Has the session write what the user saves, and show progress and failures. Without it, there is no Save.
    void attachTo(Session& session);

    /// The slice on show; null while it is being prepared.
    const Tensor& shownTensor() const { return m_shown.tensor; }
    bool isBusy() const { return m_lane.isBusy(); }

private:
    using Parts = std::vector<std::pair<std::string, Tensor>>;

    QWidget* makeBar();
    void addPage(const QString& name, const QString& text, QWidget* page);
    void setContent(std::vector<Face> faces, bool hasDifference, const QString& title);
    void listParts();
    /// One tensor, or two for a difference; empty if there is nothing to show.
    std::vector<Tensor> chosenTensors() const;
    void slice();
    void takeSlice(const ShownTensor& shown);
    void summarize();
    void showPage(int page);
    void showProblem(const QString& problem);
    void work(int64_t elements, const std::function<JobLane::Completion()>& job);
    void copy();
    void save();

    QString m_title;
    std::vector<Face> m_faces;
    /// The tensors in each face.
    std::vector<Parts> m_parts;
    bool m_hasDifference = false;
    /// Of the whole tensor for which the slice was written.
    Shape m_shape;
    AxisLabels m_labels;
    ShownTensor m_shown;
    std::optional<Statistics> m_statistics;
    std::optional<int64_t> m_wantedElement;
    Session* m_session = nullptr;

    QTabBar* m_faceTabs;
    QComboBox* m_partChoice;
    QLineEdit* m_sliceBox;
    QLabel* m_summary;
    QStackedWidget* m_pages;
    ElementGrid* m_grid;
    QActionGroup* m_pageActions;
    QAction* m_save = nullptr;
    QAction* m_openLarge = nullptr;
    JobLane m_lane;
};

} // namespace opscope
