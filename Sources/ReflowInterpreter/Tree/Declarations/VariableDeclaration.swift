package typealias StoredProperty = VariableDeclaration

/// A property or a global, stored or computed.
package final class VariableDeclaration: Sendable {
    struct Storage: Sendable {
        var initialValue: LazyCode?
        var getter: LazyCode?
        var setter: LazyCode?
        var willSet: LazyCode?
        var didSet: LazyCode?
        var wrapper: WrapperAttribute?
        /// A second attribute that could be a wrapper.
        var innerWrapper: TypeName?
        /// SwiftData's `@Attribute`, `@Relationship` and `@Transient`.
        var schemaAttributes: [WrapperAttribute] = []
        /// The result builder that the memberwise initializer applies.
        var builder: TypeName?
        var isStatic: Bool = false
        var isLazy: Bool = false
        var isOverride: Bool = false
        var access: Access = .module
        /// Whether it is `weak` or `unowned`.
        var isWeak: Bool = false
        var isConstant: Bool = false
        var isEntry: Bool = false
        var isPublished: Bool = false
        var isManaged: Bool = false
    }

    package let name: Symbol
    /// As written, or as an initial value such as `[Item]()` shows it.
    package let type: TypeName?
    package let position: SourcePosition
    let storage: Storage
    let scope: LexicalScope
    /// Its identity, the same after a reload.
    let key: UInt64

    init(_ name: Symbol, type: TypeName?, _ storage: Storage, in scope: LexicalScope, at position: SourcePosition) {
        self.name = name
        self.type = type
        self.storage = storage
        self.scope = scope
        self.position = position
        key = StableHash.mix(scope.key, name.key)
    }

    /// The name of its property wrapper, such as `State`. `@Published` is no wrapper here.
    package var wrapper: Symbol? { storage.wrapper?.type.name }
    package var isConstant: Bool { storage.isConstant }

    /// Whether it has a value when an initializer gives it none.
    package var hasDefault: Bool {
        storage.initialValue != nil || storage.isManaged || (type?.isOptional == true && !storage.isConstant)
    }

    var isStoredInInstance: Bool {
        storage.getter == nil && !storage.isStatic && !storage.isEntry && !storage.isOverride
    }
    var hasObservers: Bool { storage.willSet != nil || storage.didSet != nil }
}
