import ReflowLayout

/// Which views have appeared, so that `onAppear`, `task` and `onDisappear` run at each arrival and each departure.
struct Attendance: Sendable {
    /// A signal: the `onAppear`s of a screen that lies beneath another.
    struct Covered: Sendable {
        let greetings: [Observer]

        init(_ content: Element) {
            var found: [Observer] = []
            var waiting = [content]
            while let element = waiting.popLast() {
                // Without a layout, nothing says which variant or which rows would show.
                if case .viewThatFits = element.node { continue }
                if case .observer(let observer) = element.mark, observer.occasion?.moment == .arrival,
                    observer.occasion?.rowMargin == nil
                {
                    found.append(observer)
                }
                waiting += element.children.reversed()
            }
            greetings = found.reversed()
        }
    }

    private var arrived: Set<Identity> = []
    /// The views whose `onAppear` has run.
    private var greeted: Set<Identity> = []
    private var covered: Set<Identity> = []
    /// What is to run when each view that is present leaves.
    private var farewells: [Observer] = []

    var isEmpty: Bool { arrived.isEmpty && covered.isEmpty && farewells.isEmpty }

    /// The same views as having appeared, without any of the old source's code. Tasks start again.
    var afterReloading: Attendance { Attendance(arrived: greeted, covered: covered) }

    /// Takes note of who is on show now, and gives the actions that are due, in the order recorded on iOS.
    ///
    /// Views arrive from last to first, each after those inside it. Then come `onDismiss` and the departures.
    mutating func update(to outline: Outline, engine: LayoutEngine, window: Window)
        -> [PlacedObserver]
    {
        let present = outline.observers.filter { placed in
            guard let occasion = placed.observer.occasion, engine.isPlaced(placed.node) else { return false }
            guard let margin = occasion.rowMargin else { return true }
            return Self.touches(engine.frame(of: placed.node).inset(by: Insets(.vertical, -margin)), window.size)
        }.sorted { $0.rank > $1.rank }
        let identities = Set(present.compactMap(\.observer.occasion?.identity))
        let arrivals = present.filter {
            $0.observer.occasion.map { $0.moment.isBeginning && !arrived.contains($0.identity) } ?? false
        }
        let gone = farewells.filter { $0.occasion.map { !identities.contains($0.identity) } ?? false }
        // A screen that is covered before it was ever on show still appears, after the one on top.
        let beneath = outline.signals.compactMap { $0 as? Covered }.flatMap(\.greetings)
        let unseen = beneath.filter {
            $0.occasion.map { !arrived.contains($0.identity) && !covered.contains($0.identity) } ?? false
        }
        covered = Set(beneath.compactMap(\.occasion?.identity))
        arrived = identities
        greeted = Set(present.compactMap(\.observer.occasion).filter { $0.moment == .arrival }.map(\.identity))
        farewells = present.map(\.observer).filter { $0.occasion?.moment.isBeginning == false }
        return Self.inOrder(arriving: arrivals, in: outline)
            + unseen.map { PlacedObserver(observer: $0, node: outline.rootNode, view: 0, spaces: []) }
            + Self.inOrder(departing: gone, from: outline)
    }

    /// The outermost stack and what holds it come first. A view's task follows its `onAppear`, however they are written.
    private static func inOrder(arriving arrivals: [PlacedObserver], in outline: Outline) -> [PlacedObserver] {
        guard arrivals.count > 1 else { return arrivals }
        let outermost: Int = lastSoleView(in: outline)
        let places = Dictionary(arrivals.enumerated().map { ($1.view, $0) }) { first, _ in first }
        func order(_ placed: PlacedObserver) -> (Int, Int) {
            let place: Int = placed.view <= outermost ? placed.view - outermost - 1 : places[placed.view] ?? 0
            return (place, placed.observer.occasion?.moment == .start ? 1 : 0)
        }
        return arrivals.sorted { order($0) < order($1) }
    }

    /// The end of the line of views from the root in which each is all the content of the last.
    private static func lastSoleView(in outline: Outline) -> Int {
        outline.views.indices.first { index in
            let children = (index + 1..<outline.views[index].end).lazy.filter {
                outline.views[$0].parent == index && outline.views[$0].attachment == .content
            }
            return Array(children.prefix(2)) != [index + 1]
        } ?? 0
    }

    private static func inOrder(departing gone: [Observer], from outline: Outline) -> [PlacedObserver] {
        [Observer.Occasion.Moment.dismissal, .departure, .stop].flatMap { moment in
            gone.filter { $0.occasion?.moment == moment }
        }
        .map { PlacedObserver(observer: $0, node: outline.rootNode, view: 0, spaces: []) }
    }

    private static func touches(_ frame: Rect, _ screen: Size) -> Bool {
        Axis.allCases.allSatisfy { axis in
            let (start, end) = (frame.origin[axis], frame.origin[axis] + frame.size[axis])
            return start == end ? start >= 0 && start <= screen[axis] : end > 0 && start < screen[axis]
        }
    }
}
