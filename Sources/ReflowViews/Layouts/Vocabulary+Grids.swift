import ReflowInterpreter
import ReflowLayout

extension Vocabulary {
    mutating func declareGrids() {
        container(
            "Grid",
            "alignment: Alignment = .center, horizontalSpacing: CGFloat? = nil, verticalSpacing: CGFloat? = nil",
            layout: "GridLayout"
        ) { call in
            let grid = Grid(
                alignment: try call.alignment(), horizontalSpacing: try call.length("horizontalSpacing"),
                verticalSpacing: try call.length("verticalSpacing"))
            return .grid(grid)
        }

        view("GridRow", "init(alignment: VerticalAlignment? = nil, content: () -> Content)") { call in
            let alignment: AlignmentGuide? = try call.guide("alignment", on: .vertical)
            let content: Function? = call.closure("content")
            return { (scope: Scope) in
                try scope.build(content).enumerated().map {
                    $1.wrapped(in: .trait(.gridRow(startsRow: $0 == 0, alignment: alignment)))
                }
            }
        }

        modifier("gridCellColumns(_ count: Int)") {
            .layout(.trait(.gridCellColumns(min(max(1, try $0.required()), 10_000))))
        }
        modifier("gridCellAnchor(_ anchor: UnitPoint)") { .layout(.trait(.gridCellAnchor(try $0.required()))) }
        modifier("gridCellUnsizedAxes(_ axes: Axis.Set)") { .layout(.trait(.gridCellUnsizedAxes(try $0.required()))) }
        modifier("gridColumnAlignment(_ guide: HorizontalAlignment)") {
            .layout(.trait(.gridColumnAlignment(try $0.guide(on: .horizontal) ?? .horizontalCenter)))
        }

        lazyGrid("LazyVGrid", .vertical, tracks: "columns")
        lazyGrid("LazyHGrid", .horizontal, tracks: "rows")
        library.define(GridItem.typeName, GridItem.define)
        library.define(GridItem.Sizing.typeName, GridItem.Sizing.define)
    }

    private mutating func lazyGrid(_ name: Symbol, _ axis: Axis, tracks: Symbol) {
        view(
            name,
            """
            init(\(tracks): [GridItem], \(Self.stackParameters(axis)), pinnedViews: PinnedScrollableViews = [],
                content: () -> Content)
            """
        ) { call in
            var grid = LazyGrid(
                axis, items: try call.required(tracks), alignment: try call.guide("alignment", on: axis.cross),
                spacing: try call.length("spacing"))
            grid.pinnedViews = try call.optional("pinnedViews") ?? []
            let content: Function? = call.closure("content")
            return { [grid] (scope: Scope) in
                let cells: [Element] = try scope.child(0).with { $0.scroll.lazyAxis = axis }.build(content)
                return [scope.view(.container, .lazyGrid(scope.runtime.overrides.applied(to: grid)), cells)]
            }
        }
    }
}

extension Overrides {
    /// The grid with the tracks that `grid off` or `columns N` asks for. The gaps stay the source's.
    fileprivate func applied(to grid: LazyGrid) -> LazyGrid {
        guard let count = collapsesGrids ? 1 : grid.axis == .vertical ? columnCount : nil else { return grid }
        var changed: LazyGrid = grid
        let track = GridItem(spacing: grid.items.first?.spacing, alignment: grid.items.first?.alignment)
        changed.items = [GridItem](repeating: track, count: min(max(1, count), 10_000))
        return changed
    }
}
