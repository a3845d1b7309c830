import ReflowInterpreter

/// Makes a built-in view's elements once its place in the hierarchy is known.
typealias Expand = @Sendable (Scope) throws -> [Element]

/// A built-in view as source holds it.
final class ViewValue: NativeValue {
    static let typeName: Symbol = "AnyView"

    let site: Site
    let typeName: Symbol
    let expand: Expand

    /// `typeName` is the library type, if that is not the site's name.
    init(_ site: Site, typeName: Symbol? = nil, _ expand: @escaping Expand) {
        self.site = site
        self.typeName = typeName ?? site.name
        self.expand = expand
    }

    /// A view for handing to source, such as a modifier's `content` or a style's `label`.
    static func opaque(at position: SourcePosition, _ expand: @escaping Expand) -> Value {
        Value(ViewValue(Site(name: "AnyView", position: position), expand))
    }

    var nativeDescription: String { site.name.text }
}
