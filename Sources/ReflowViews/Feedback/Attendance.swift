import ReflowLayout

/// Which views have appeared, so that `onAppear` and `onDisappear` run at each arrival and each departure.
struct Attendance: Sendable {
    private var arrived: Set<Identity> = []
    /// What is to run when each view that is present leaves.
    private var farewells: [Observer] = []

    var isEmpty: Bool { arrived.isEmpty && farewells.isEmpty }

    /// The same views as present, without any of the old source's code.
    var afterReloading: Attendance { Attendance(arrived: arrived) }

    /// Takes note of who is on show now, and gives the actions that are due, in the order recorded on iOS.
    ///
    /// Views arrive from last to first, each after those inside it. Then come `onDismiss` and the departures.
    mutating func update(to outline: Outline, engine: LayoutEngine, window: Window) -> [PlacedObserver] {
        let present = outline.observers.filter { placed in
            guard let occasion = placed.observer.occasion, engine.isPlaced(placed.node) else { return false }
            guard let margin = occasion.rowMargin else { return true }
            return Self.touches(engine.frame(of: placed.node).inset(by: Insets(.vertical, -margin)), window.size)
        }.sorted { $0.rank > $1.rank }
        let identities = Set(present.compactMap(\.observer.occasion?.identity))
        let arrivals = present.filter {
            $0.observer.occasion.map { $0.moment == .arrival && !arrived.contains($0.identity) } ?? false
        }
        let gone = farewells.filter { $0.occasion.map { !identities.contains($0.identity) } ?? false }
        arrived = identities
        farewells = present.map(\.observer).filter { $0.occasion?.moment != .arrival }
        let departures =
            gone.filter { $0.occasion?.moment == .dismissal } + gone.filter { $0.occasion?.moment == .departure }
        return arrivals + departures.map { PlacedObserver(observer: $0, node: outline.rootNode, view: 0, spaces: []) }
    }

    private static func touches(_ frame: Rect, _ screen: Size) -> Bool {
        Axis.allCases.allSatisfy { axis in
            let (start, end) = (frame.origin[axis], frame.origin[axis] + frame.size[axis])
            return start == end ? start >= 0 && start <= screen[axis] : end > 0 && start < screen[axis]
        }
    }
}
