/// LazyVGrid and LazyHGrid, whose cells fill the tracks line by line.
extension LayoutEngine {
    func flowLazyGrid(_ node: Int, _ grid: LazyGrid, _ proposal: ProposedSize, arranges: Bool) throws -> LazyGridFlow {
        let axis: Axis = grid.axis
        let children: NodeStorage.Children = nodes.children(node)
        let (tracks, breadth): ([LazyGrid.Track], Double) = grid.tracks(in: proposal[axis.cross])
        var wholeLine = LazyGrid.Track(start: 0, length: breadth, alignment: .center)
        wholeLine.alignment[axis.cross] = grid.alignment
        var position: Double = 0
        var lineCount: Int = 0
        var start: Int = 0
        var previous: Range<Int> = 0..<0
        while start < children.count {
            let isWhole: Bool = lineRole(of: Int(children[start])) == .wholeLine
            var end: Int = start + 1
            while !isWhole, end < children.count, end - start < tracks.count, lineRole(of: Int(children[end])) == .cell,
                !endsSection(Int(children[end - 1]))
            {
                end += 1
            }
            if start > 0 {
                position += try grid.spacing ?? lineGap(children[previous], children[start..<end], along: axis)
            }
            previous = start..<end
            var thickness: Double = 0
            for index in start..<end {
                let offer = ProposedSize(
                    axis, main: nil, cross: isWhole ? breadth : tracks[index - start].length)
                thickness = max(thickness, try length(Int(children[index]), along: axis, offer))
            }
            for index in start..<end where arranges {
                let track: LazyGrid.Track = isWhole ? wholeLine : tracks[index - start]
                try arrangeCell(Int(children[index]), in: track, along: axis, at: position, thickness: thickness)
            }
            position += thickness
            if !isWhole { lineCount += 1 }
            start = end
        }
        return LazyGridFlow(
            size: Size(axis, main: max(0, position), cross: breadth), trackCount: tracks.count, lineCount: lineCount)
    }

    /// The default gap between two lines is the largest that any two neighbours across it ask for, as in a Grid.
    private func lineGap(_ upper: Slice<NodeStorage.Children>, _ lower: Slice<NodeStorage.Children>, along axis: Axis)
        throws -> Double
    {
        try zip(upper, lower).reduce(0) { max($0, try gap(between: Int($1.0), and: Int($1.1), along: axis)) }
    }

    private enum LineRole {
        case cell, startsLine, wholeLine
    }

    @inline(__always)
    private func lineRole(of child: Int) -> LineRole {
        guard nodes.summaries[child].flags.contains(.hasTraits) else { return .cell }
        let traits: [LayoutTrait] = traits(of: child)
        if traits.contains(.sectionHeader) || traits.contains(.sectionFooter) { return .wholeLine }
        return traits.contains(.sectionStart) ? .startsLine : .cell
    }

    @inline(__always)
    private func arrangeCell(
        _ child: Int, in track: LazyGrid.Track, along axis: Axis, at position: Double, thickness: Double
    ) throws {
        let cell = Size(axis, main: thickness, cross: track.length)
        // A cell that is shorter than its line gets the chance to fill it.
        if try offer(ProposedSize(axis, main: nil, cross: track.length), to: child)[axis] < thickness {
            try offer(ProposedSize(cell), to: child)
        }
        try align(child, track.alignment, in: cell, at: Point(axis, main: position, cross: track.start))
    }
}

/// The outcome of filling a lazy grid.
struct LazyGridFlow {
    let size: Size
    let trackCount: Int
    let lineCount: Int
}
