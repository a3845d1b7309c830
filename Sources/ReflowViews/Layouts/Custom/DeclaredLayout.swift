import ReflowInterpreter
import ReflowLayout

/// A value of the source's that conforms to `Layout`, at its place in the hierarchy.
struct DeclaredLayout: Sendable {
    let value: Value
    let identity: Identity
    let stackAxis: Axis?
    let direction: LayoutDirection
    /// Holds the cache from one layout to the next, for a layout that has an `updateCache` of its own.
    let keptCache: Cell?
}
