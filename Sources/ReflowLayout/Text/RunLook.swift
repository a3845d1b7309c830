/// How a run is drawn. Layout only carries it to whoever draws.
package final class RunLook: Hashable, Sendable {
    package let value: any Hashable & Sendable

    package init(_ value: some Hashable & Sendable) { self.value = value }

    package static func == (left: RunLook, right: RunLook) -> Bool {
        AnyHashable(left.value) == AnyHashable(right.value)
    }
    package func hash(into hasher: inout Hasher) { hasher.combine(AnyHashable(value)) }
}
