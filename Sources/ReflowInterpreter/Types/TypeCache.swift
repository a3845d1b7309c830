import Synchronization

/// What resolvers have worked out about one program, kept for the next.
final class TypeCache: Sendable {
    let memberTables: Mutex<SymbolTable<MemberTable>> = Mutex(SymbolTable())
    let bodyTypes: Mutex<[UInt64: BodyTypes]> = Mutex([:])
}
