/// A child's place in the order in which a stack serves its children.
struct StackTurn {
    var child: Int32
    /// The position among the stack's children, which breaks ties.
    var position: Int32
    var priority: Double
    var minimum: Double
    var maximum: Double

    var flexibility: Double { maximum == .infinity ? .infinity : maximum - minimum }

    /// Highest priority first, then least flexible; among the infinitely flexible, the larger minimum.
    @inline(__always)
    func precedes(_ other: StackTurn) -> Bool {
        if priority != other.priority { return priority > other.priority }
        if flexibility != other.flexibility { return flexibility < other.flexibility }
        if flexibility == .infinity, minimum != other.minimum { return minimum > other.minimum }
        return position < other.position
    }

    private static func sort(_ turns: UnsafeMutableBufferPointer<StackTurn>) {
        guard turns.count > 1 else { return }
        for next in 1..<turns.count where turns[next].precedes(turns[next - 1]) {
            guard next < 24 else {
                var all = turns
                return all.sort { $0.precedes($1) }
            }
            let turn: StackTurn = turns[next]
            var position: Int = next
            while position > 0, turn.precedes(turns[position - 1]) {
                turns[position] = turns[position - 1]
                position -= 1
            }
            turns[position] = turn
        }
    }

    /// Sorts the turns, and shares out `room`. `serve` gets the turn, the room left for its priority and the number
    /// of children that share it, and returns the length that the child took.
    ///
    /// SwiftUI never revisits a child, so a stack can overflow even when a fit exists.
    @inline(__always)
    static func share(
        _ room: Double, among turns: UnsafeMutableBufferPointer<StackTurn>,
        serve: (StackTurn, Double, Int) throws -> Double
    ) rethrows {
        sort(turns)
        let count = turns.count
        var left: Double = room
        var heldBack: Double = 0
        for index in 0..<count { heldBack += turns[index].minimum }
        var start: Int = 0
        while start < count {
            var end: Int = start
            while end < count, turns[end].priority == turns[start].priority {
                heldBack -= turns[end].minimum
                end += 1
            }
            if end == count { heldBack = 0 }
            for index in start..<end {
                let taken: Double = try serve(turns[index], left - heldBack, end - index)
                if left.isFinite { left -= taken }
            }
            start = end
        }
    }
}
