/// What a parent offered a child, what the child answered, and where it goes in the parent.
struct Slot {
    var proposal: ProposedSize
    var size: Size
    var origin: Point

    init(_ proposal: ProposedSize, _ size: Size, at origin: Point = .zero) {
        self.proposal = proposal
        self.size = size
        self.origin = origin
    }
}
