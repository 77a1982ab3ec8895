#pragma once

#include "views/values/tensor_page.h"

class QComboBox;
class QSpinBox;
class QStandardItemModel;

namespace opscope {

/// A tensor's largest or smallest elements, with their places.
class TopPage : public TensorPage {
    Q_OBJECT

public:
    TopPage();

    Preparation preparation() override;
    void clear() override;

private:
    void showElements(const ShownTensor& shown, const Ints& elements);

    QComboBox* m_ranking;
    QSpinBox* m_count;
    QStandardItemModel* m_rows;
    Ints m_elements;
};

} // namespace opscope
