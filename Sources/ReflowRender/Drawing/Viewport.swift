import ReflowLayout
import ReflowSession

/// The scale of a drawing, and the band of the window that it shows.
///
/// A whole phone in 20 rows would be 18 columns wide, too small for a label. So a drawing stays large enough to read,
/// and leaves out what is above and below the part that matters.
struct Viewport {
    /// At this many points a column, a character in the terminal is about as wide as one of body text.
    private static let closest: Double = 8
    /// Further away than this, labels no longer fit in their views.
    private static let furthestReadable: Double = 12
    /// A cell is twice as tall as it is wide.
    private static let cellAspect: Double = 2

    let pointsPerColumn: Double
    let top: Double
    let bottom: Double

    var pointsPerRow: Double { pointsPerColumn * Self.cellAspect }

    /// `width` points have to fit in `columns`, and the band between the window's edges in `rows`.
    /// A steady scale does not depend on what the window holds.
    init(
        showing pictures: [Picture], width: Double, columns: Int, rows: Int, isWhole: Bool, isSteady: Bool,
        subject: Rect?
    ) {
        let height: Double = pictures.map(\.window.height).max() ?? 0
        let marks: [Mark] = pictures.flatMap(\.inkedMarks)
        let content: ClosedRange<Double> = Self.band(of: marks, within: height) ?? 0...0
        let focus =
            subject.map { min(max(0, $0.minY), height)...min(max(0, $0.minY, $0.maxY), height) }
            ?? Self.band(of: marks.filter(\.isHighlighted), within: height) ?? content
        let cellRows = Double(max(rows, 1)) * Self.cellAspect
        let forWidth: Double = max(Self.closest, width / Double(max(columns, 1)))
        let forContent: Double = (content.upperBound - content.lowerBound + 16) / cellRows
        let forWindow: Double = height / cellRows
        // Where there is little to read, the whole window says more than a close view.
        let showsWindow: Bool = isWhole || forWindow <= Self.furthestReadable
        pointsPerColumn =
            isSteady ? forWidth : max(forWidth, showsWindow ? forWindow : min(forContent, Self.furthestReadable))
        let row: Double = pointsPerColumn * Self.cellAspect
        let reach: Double = pointsPerColumn * cellRows
        if reach >= height - 0.5 {
            (top, bottom) = (0, height)
        } else if content.upperBound - content.lowerBound <= reach {
            let start: Double = content.upperBound <= reach ? 0 : content.lowerBound - row / 2
            top = max(0, min(max(start, content.upperBound - reach), height - reach))
            bottom = min(top + reach, content.upperBound + row)
        } else {
            let start: Double = min(focus.lowerBound - row / 2, max(content.lowerBound, focus.upperBound - reach))
            top = max(0, min(start, height - reach))
            bottom = top + reach
        }
    }

    func column(at x: Double) -> Int { Self.cell(x / pointsPerColumn) }
    func row(at y: Double) -> Int { Self.cell((y - top) / pointsPerRow) }

    /// Two rows leave no room for a label inside, so a height well above that takes three.
    func rowCount(for height: Double) -> Int {
        let exact: Double = height / pointsPerRow
        return exact < 2 ? 1 : (exact < 2.4 ? 2 : max(3, Self.cell(exact - 0.15)))
    }

    private static func cell(_ position: Double) -> Int {
        position.isNaN ? 0 : Int(min(max(position.rounded(), -100_000), 100_000))
    }

    private static func band(of marks: [Mark], within height: Double) -> ClosedRange<Double>? {
        let frames: [Rect] = marks.compactMap(\.visibleFrame).filter { $0.maxY > 0 && $0.minY < height }
        guard let top = frames.map(\.minY).min(), let bottom = frames.map(\.maxY).max() else { return nil }
        return max(0, top)...max(0, top, min(height, bottom))
    }
}
