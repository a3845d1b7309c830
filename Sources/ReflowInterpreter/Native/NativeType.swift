/// A type or protocol of the library.
package final class NativeType: Sendable {
    /// How a property wrapper shows in the memberwise initializer, when its property has no value of its own.
    package enum Wrapper: Sendable {
        /// The initializer takes the wrapped value: `@State`, `@ObservedObject`.
        case takesValue
        /// The initializer takes the wrapper: `@Binding`.
        case takesWrapper
        /// It can be made with no arguments: `@EnvironmentObject`, `@FocusState`, `@Namespace`.
        case needsNothing
    }

    package let name: Symbol
    package let conformances: [Symbol]
    package let wrapper: Wrapper?
    /// The name under which source asked for it: `CGFloat`, whose values are `Double`s.
    let spelling: Symbol
    /// The names of its generic parameters, or a protocol's associated types.
    let generics: [Symbol]
    let isProtocol: Bool
    let primitive: TypeName.Primitive?
    let definitions: [Library.Definition]
    private let defined: Once<NativeMembers>

    init(
        name: Symbol, conformances: [Symbol], wrapper: Wrapper?, generics: [Symbol], isProtocol: Bool,
        definitions: [Library.Definition]
    ) {
        self.name = name
        self.generics = generics
        self.isProtocol = isProtocol
        spelling = name
        primitive = TypeName.primitives[name]
        defined = Once()
        self.conformances = conformances
        self.wrapper = wrapper
        self.definitions = definitions
    }

    init(_ type: NativeType, spelled spelling: Symbol) {
        self.spelling = spelling
        (name, conformances, wrapper, generics) = (type.name, type.conformances, type.wrapper, type.generics)
        (isProtocol, primitive, definitions, defined) = (
            type.isProtocol, type.primitive, type.definitions, type.defined
        )
    }

    package var members: NativeMembers { boxedMembers.content }

    var hasLiteralForm: Bool { boxedMembers.content.statics.methods["literal"] != nil }

    var boxedMembers: Once<NativeMembers>.Box {
        defined.box {
            var members = NativeMembers()
            for definition in definitions { definition(&members) }
            return members
        }
    }

    /// Defines its members now, which otherwise waits until they are first needed.
    package func prepare() { _ = boxedMembers }
}
