/// A library object with an identity, whose state and code belong to one heap. It does not outlast a reload.
package protocol LiveValue: NativeValue {
    var serial: UInt64 { get }
}

extension LiveValue {
    package var nativeDescription: String { "\(typeName)(\(serial))" }

    package func isSame(as other: any NativeValue) -> Bool { (other as? Self)?.serial == serial }
}

/// One that acts when source lets go of it, as `AnyCancellable` does. Reference counts cannot tell that moment,
/// since earlier copies of the heap still hold it, so it is taken to be the write that replaces it.
package protocol Lease: LiveValue {
    func release(in interpreter: Interpreter)
}

extension Value {
    /// The value itself, or the elements of a collection, where those are of this kind.
    package func natives<Kind>(_ kind: Kind.Type) -> [Kind] {
        switch unwrapped {
        case .native(let box): return (box.payload as? Kind).map { [$0] } ?? []
        case .array(let elements, _) where elements.first?.native(kind) != nil:
            return elements.compactMap { $0.native(kind) }
        case .set(let table) where table.entries.first?.key.native(kind) != nil:
            return table.keys.compactMap { $0.native(kind) }
        case .dictionary(let table) where table.entries.first?.value.native(kind) != nil:
            return table.values.compactMap { $0.native(kind) }
        default: return []
        }
    }
}

extension Interpreter {
    /// From now on, writes look for leases.
    package func expectLeases() { heap.schedule.hasLeases = true }

    func holdsLeases(_ value: Value) -> Bool { heap.schedule.hasLeases && !value.natives((any Lease).self).isEmpty }

    func releaseLeases(in old: Value, replacedBy new: Value) {
        let held: [any Lease] = old.natives((any Lease).self)
        guard !held.isEmpty else { return }
        steps &+= held.count * 2
        let kept = Set(new.natives((any Lease).self).map(\.serial))
        for lease in held where !kept.contains(lease.serial) { lease.release(in: self) }
    }
}
