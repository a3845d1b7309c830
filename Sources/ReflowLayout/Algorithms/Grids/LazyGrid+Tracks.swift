extension LazyGrid {
    /// A column of a LazyVGrid or a row of a LazyHGrid.
    struct Track {
        var start: Double
        var length: Double
        var alignment: Alignment
    }

    /// The most tracks that one adaptive item makes.
    private static var adaptiveLimit: Double { 10_000 }

    /// The tracks in `room`, and the length across the grid. It is never less than its fixed and flexible tracks need.
    func tracks(in room: Double?) -> (tracks: [Track], length: Double) {
        let items: [GridItem] = items.isEmpty ? [GridItem()] : items
        var left: Double = room ?? 0
        var sharers: Double = 0
        for (index, item) in items.enumerated() {
            if index < items.count - 1 { left -= item.gap }
            if case .fixed(let length) = item.sizing { left -= max(0, length) } else { sharers += 1 }
        }
        var inherited: Alignment = .center
        inherited[axis.cross] = alignment
        var tracks: [Track] = []
        var position: Double = 0
        for item in items {
            let (count, length): (Int, Double) = Self.split(item, share: room == nil ? nil : max(0, left / sharers))
            for _ in 0..<count {
                tracks.append(Track(start: position, length: length, alignment: item.alignment ?? inherited))
                position += length + item.gap
            }
            if case .fixed = item.sizing { continue }
            if left.isFinite { left -= Double(count) * (length + item.gap) - item.gap }
            sharers -= 1
        }
        let block: Double = max(0, position - (items.last?.gap ?? 0))
        let breadth = max(room ?? 0, block)
        let shift = (breadth - block) * alignment.blockFraction
        for index in tracks.indices { tracks[index].start += shift }
        return (tracks, breadth)
    }

    /// How many tracks an item makes of its share of the room, and how long each is.
    private static func split(_ item: GridItem, share: Double?) -> (count: Int, length: Double) {
        switch item.sizing {
        case .fixed(let length):
            return (1, max(0, length))
        case .flexible(let minimum, let maximum):
            return (1, max(0, max(minimum, min(share ?? minimum, maximum))))
        case .adaptive(let minimum, let maximum):
            guard let share else { return (1, 10) }
            guard share.isFinite else { return (1, max(0, maximum)) }
            let fitting: Double = ((share + item.gap) / (minimum + item.gap) + 1e-9).rounded(.down)
            let count: Double = fitting > 1 ? min(fitting, adaptiveLimit) : 1
            return (Int(count), max(0, min((share + item.gap) / count - item.gap, maximum)))
        }
    }
}

extension GridItem {
    fileprivate var gap: Double { spacing ?? ViewSpacing.defaultGap }
}
