/// How far a view can extend through the safe area, worked out band by band from the inside out.
///
/// Rectangles are measured from the view's top left corner, and leading is left.
struct SafeAreaReach {
    private struct Side {
        let edge: Edges
        /// The view's own edge and the furthest it reaches, both growing outward.
        let start: Double
        var end: Double
        var isBlocked: Bool = false
        /// The regions that an `ignoresSafeArea` further in has already used up.
        var skipped: SafeAreaRegions = []

        init(_ edge: Edges, of rect: Rect) {
            self.edge = edge
            start = SafeAreaReach.position(of: edge, in: rect)
            end = start
        }
    }

    private let regions: SafeAreaRegions
    /// An edge within half a pixel of a band touches it.
    private let tolerance: Double
    private var sides: [Side]

    init(size: Size, regions: SafeAreaRegions, scale: Double) {
        tolerance = 0.5 / scale + 0.001
        let rect = Rect(origin: .zero, size: size)
        self.regions = regions
        sides = [Side(.top, of: rect), Side(.leading, of: rect), Side(.bottom, of: rect), Side(.trailing, of: rect)]
    }

    var insets: Insets { sides.reduce(.zero) { $0 + Insets($1.edge, $1.end - $1.start) } }

    /// Extends the edges that touch the band between two rectangles.
    mutating func cross(from inner: Rect, to outer: Rect, at edges: Edges, _ region: SafeAreaRegions) {
        for index in sides.indices {
            let side: Side = sides[index]
            guard edges.contains(side.edge), !side.isBlocked, !side.skipped.contains(region) else { continue }
            let far: Double = Self.position(of: side.edge, in: outer)
            guard side.end > Self.position(of: side.edge, in: inner) - tolerance, side.end < far - 1e-9 else {
                continue
            }
            if regions.contains(region) { sides[index].end = far } else { sides[index].isBlocked = true }
        }
    }

    mutating func skip(_ ignored: SafeAreaRegions, at edges: Edges) {
        for index in sides.indices where edges.contains(sides[index].edge) { sides[index].skipped.formUnion(ignored) }
    }

    mutating func block(_ edges: Edges) {
        for index in sides.indices where edges.contains(sides[index].edge) { sides[index].isBlocked = true }
    }

    private static func position(of edge: Edges, in rect: Rect) -> Double {
        switch edge {
        case .top: -rect.minY
        case .leading: -rect.minX
        case .bottom: rect.maxY
        default: rect.maxX
        }
    }
}
