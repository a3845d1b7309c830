/// Something that is matched by identity from one evaluation to the next.
protocol Identified {
    var identity: Identity { get }
}
