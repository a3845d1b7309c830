/// Grid. Columns share the width as a stack's children do, and then rows share the height.
extension LayoutEngine {
    func planGrid(_ node: Int, _ grid: Grid, _ proposal: ProposedSize) throws -> GridPlan {
        let cells: [GridPlan.Cell] = nodes.children(node).map {
            GridPlan.Cell(node: Int($0), traits: traits(of: Int($0)))
        }
        guard var plan = GridPlan(cells: cells) else {
            throw LayoutError(node: NodeID(node), cause: .gridTooLarge(limit: GridPlan.areaLimit))
        }
        try settleGaps(grid, in: &plan)
        plan.columns = try share(proposal.width, among: plan.columns, plan.cells) { column, offer in
            let offered = ProposedSize(width: offer, height: nil)
            return try column.cells.reduce(0) { width, index in
                let cell: GridPlan.Cell = plan.cells[index]
                return cell.unsizedAxes.contains(.horizontal) ? width : max(width, try size(cell.node, offered).width)
            }
        }
        try widenForSpans(&plan, room: proposal.width)
        plan.rows = try share(proposal.height, among: plan.rows, plan.cells) { row, offer in
            let height = try lineUp(row, of: plan, grid, height: offer, onlySizing: true).length
            // What one cell insists on is there for its neighbours too, and only in no room at all does text vanish.
            return offer == 0 && height > 0
                ? try lineUp(row, of: plan, grid, height: height, onlySizing: true).length : height
        }
        return plan
    }

    func arrangeGrid(_ node: Int, _ grid: Grid, _ proposal: ProposedSize) throws -> GridPlan {
        let plan: GridPlan = try planGrid(node, grid, proposal)
        let lefts: [Double] = GridPlan.starts(of: plan.columns)
        for (row, top) in zip(plan.rows, GridPlan.starts(of: plan.rows)) {
            let span: GuideSpan = try lineUp(row, of: plan, grid, height: row.length, onlySizing: false)
            for cell in row.cells.lazy.map({ plan.cells[$0] }) {
                let alignment: AlignmentGuide = cell.rowAlignment ?? grid.alignment.vertical
                let line: Double = span.before + (row.length - span.length) * alignment.slackFraction
                nodes.slots[cell.node].origin.y += top + line
                let slack = Size(
                    width: plan.width(of: cell) - nodes.slots[cell.node].size.width,
                    height: row.length - nodes.slots[cell.node].size.height)
                if let anchor = cell.anchor {
                    nodes.slots[cell.node].origin = Point(x: lefts[cell.column], y: top) + anchor.point(in: slack)
                } else if cell.span > 1 {
                    nodes.slots[cell.node].origin.x =
                        lefts[cell.column] + slack.width * grid.alignment.horizontal.blockFraction
                }
            }
        }
        for (column, left) in zip(plan.columns, lefts) { try alignCells(in: column, of: plan, grid, left: left) }
        return plan
    }

    /// The default gap between tracks is the largest that any two neighbours across it ask for.
    private func settleGaps(_ grid: Grid, in plan: inout GridPlan) throws {
        var columnGaps: [Double?] = Array(repeating: grid.horizontalSpacing, count: plan.columns.count)
        var above: [Int?] = Array(repeating: nil, count: plan.columns.count)
        for (index, row) in plan.rows.enumerated() {
            var rowGap: Double? = grid.verticalSpacing
            var current: [Int?] = Array(repeating: nil, count: plan.columns.count)
            for cell in row.cells.lazy.map({ [cells = plan.cells] in cells[$0] }) {
                if grid.horizontalSpacing == nil, cell.column > 0, let left = current[cell.column - 1] {
                    let wanted: Double = try gap(between: left, and: cell.node, along: .horizontal)
                    columnGaps[cell.column] = max(columnGaps[cell.column] ?? 0, wanted)
                }
                for column in cell.columns {
                    current[column] = cell.node
                    guard grid.verticalSpacing == nil, let upper = above[column] else { continue }
                    rowGap = max(rowGap ?? 0, try gap(between: upper, and: cell.node, along: .vertical))
                }
            }
            if index > 0 { plan.rows[index].gapBefore = rowGap ?? ViewSpacing.defaultGap }
            above = current
        }
        for index in plan.columns.indices.dropFirst() {
            plan.columns[index].gapBefore = columnGaps[index] ?? ViewSpacing.defaultGap
        }
    }

    /// The tracks with their lengths, given each one's answer to an offer.
    private func share(
        _ length: Double?, among tracks: [GridPlan.Track], _ cells: [GridPlan.Cell],
        answer: (GridPlan.Track, Double?) throws -> Double
    ) throws -> [GridPlan.Track] {
        var result: [GridPlan.Track] = tracks
        guard let length else {
            for index in tracks.indices { result[index].length = try answer(tracks[index], nil) }
            return result
        }
        var turns: [StackTurn] = try tracks.enumerated().map { index, track in
            StackTurn(
                child: Int32(index), position: Int32(index),
                priority: track.cells.map { nodes.summaries[cells[$0].node].priority }.max() ?? 0,
                minimum: try answer(track, 0), maximum: try answer(track, .infinity))
        }
        let room: Double = tracks.reduce(length) { $0 - $1.gapBefore }
        try turns.withUnsafeMutableBufferPointer { turns in
            try StackTurn.share(room, among: turns) { turn, left, sharers in
                result[Int(turn.child)].length = try answer(tracks[Int(turn.child)], max(0, left / Double(sharers)))
                return result[Int(turn.child)].length
            }
        }
        return result
    }

    /// A spanning cell is offered its columns and the grid's spare width, and what it adds is spread evenly.
    private func widenForSpans(_ plan: inout GridPlan, room: Double?) throws {
        let spanning: [GridPlan.Cell] = plan.cells.filter { $0.span > 1 && !$0.unsizedAxes.contains(.horizontal) }
        var used: Double = GridPlan.length(of: plan.columns[...])
        for cell in spanning.sorted(by: { $0.span < $1.span }) {
            let width: Double = plan.width(of: cell)
            guard width.isFinite else { continue }
            let offer: Double? = room.map { $0 > used ? width + ($0 - used) : width }
            let extra: Double = try size(cell.node, ProposedSize(width: offer, height: nil)).width - width
            guard extra > 0 else { continue }
            used += extra
            for column in cell.columns { plan.columns[column].length += extra / Double(cell.span) }
        }
    }

    /// Offers each cell of a row its columns, and moves its slot so that the row's guide lies at zero.
    private func lineUp(
        _ row: GridPlan.Track, of plan: GridPlan, _ grid: Grid, height: Double?, onlySizing: Bool
    ) throws -> GuideSpan {
        var span = GuideSpan()
        for cell in row.cells.lazy.map({ plan.cells[$0] }) {
            if onlySizing, cell.unsizedAxes.contains(.vertical) { continue }
            let size: Size = try offer(ProposedSize(width: plan.width(of: cell), height: height), to: cell.node)
            let value: Double = try guide(cell.rowAlignment ?? grid.alignment.vertical, ofSlot: cell.node)
            nodes.slots[cell.node].origin.y = -value
            span.include(length: size.height, guide: value)
        }
        return span
    }

    private func alignCells(in column: GridPlan.Track, of plan: GridPlan, _ grid: Grid, left: Double) throws {
        let cells: [GridPlan.Cell] = column.cells.map { plan.cells[$0] }
        let alignment: AlignmentGuide = cells.lazy.compactMap(\.columnAlignment).first ?? grid.alignment.horizontal
        let aligned: [Int32] = cells.filter { $0.anchor == nil }.map { Int32($0.node) }
        let span: GuideSpan = try aligned.withUnsafeBufferPointer { try lineUp($0, on: alignment) }
        let line: Double = left + span.before + (column.length - span.length) * alignment.slackFraction
        for node in aligned { nodes.slots[Int(node)].origin.x += line }
    }
}
