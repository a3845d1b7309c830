import ReflowViews

extension NamedSnapshot {
    /// The strings on show.
    var texts: [String] {
        shownIndices.filter { views[$0].role == .text }.compactMap { views[$0].text }.distinct
    }
}
