/// Something a view tells the container around it. Other containers ignore it, and later modifiers keep it.
package enum LayoutTrait: Hashable, Sendable {
    /// Put on each cell of a `GridRow`; `startsRow` is true for the first.
    case gridRow(startsRow: Bool, alignment: AlignmentGuide?)
    case gridCellColumns(Int)
    case gridCellAnchor(UnitPoint)
    case gridColumnAlignment(AlignmentGuide)
    case gridCellUnsizedAxes(Axes)
    /// A section's header, which gets a whole line of a lazy grid.
    case sectionHeader
    /// A section's footer, which gets a whole line of a lazy grid.
    case sectionFooter
    /// The first row of a section, which starts a new line of a lazy grid.
    case sectionStart
    /// The last view of a section, which ends a line of a lazy grid and pushes a pinned header away.
    case sectionEnd
}
