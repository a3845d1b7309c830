/// What is known of a node before any proposal is made.
struct Summary {
    struct Flags: OptionSet {
        let rawValue: UInt16

        /// It or a descendant sets an alignment guide, or might.
        static var hasGuides: Flags { Flags(rawValue: 1) }
        /// It or a descendant has a text baseline.
        static var hasBaseline: Flags { Flags(rawValue: 2) }
        /// It or a descendant has a say in default spacing.
        static var hasSpacing: Flags { Flags(rawValue: 4) }
        /// It or a descendant is sized from its container.
        static var readsContainer: Flags { Flags(rawValue: 8) }
        /// It or a descendant is placed by where it lies in the window.
        static var readsPosition: Flags { Flags(rawValue: 16) }
        /// It or a modifier inside it is a `LayoutTrait`.
        static var hasTraits: Flags { Flags(rawValue: 32) }
        /// It is a Spacer, with no frame or padding around it.
        static var isSpacer: Flags { Flags(rawValue: 64) }
        static var isStale: Flags { Flags(rawValue: 128) }

        /// The flags that any child hands to its parent.
        static var inherited: Flags { Flags(rawValue: 31) }
    }

    var width: Extent = .unknown
    var height: Extent = .unknown
    var priority: Double = 0
    /// The node's position in the engine's `texts`, or -1.
    var text: Int32 = -1
    /// The number of nodes on the longest path down from this one.
    var depth: Int16 = 0
    var flags: Flags = []

    subscript(axis: Axis) -> Extent {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}
