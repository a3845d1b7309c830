import SwiftSyntax

struct FunctionParameter: Sendable {
    /// A default value that tells where the call is.
    enum CallerLiteral: String {
        case function, line, column, file, fileID, filePath
    }

    var label: Symbol?
    var name: String
    var type: TypeName?
    var defaultValue: LazyCode?
    /// Whether a call may leave it out.
    var isOptional: Bool = false
    var isInout: Bool = false
    var isVariadic: Bool = false
    var isAutoclosure: Bool = false
    var builder: TypeName?
    /// What `builder` was read from, which may turn out to be a property wrapper.
    var attribute: AttributeSyntax?
    var callerLiteral: CallerLiteral?

    var isPack: Bool { if case .pack = type?.shape { true } else { false } }

    init(label: Symbol? = nil, name: String, type: TypeName?) {
        self.label = label
        self.name = name
        self.type = type
    }

    init(label: Symbol?, name: String, type: TypeSyntax?, defaultValue: ExprSyntax?, in scope: LexicalScope) {
        let typeName: TypeName? = type.map { TypeName($0, in: scope) }
        self.init(label: label, name: name, type: typeName)
        isAutoclosure = type?.as(AttributedTypeSyntax.self)?.attributes.has("autoclosure") == true
        self.defaultValue = defaultValue.map { LazyCode($0, type: isAutoclosure ? nil : typeName, in: scope) }
        isOptional = defaultValue != nil
        callerLiteral = defaultValue?.as(MacroExpansionExprSyntax.self).flatMap {
            CallerLiteral(rawValue: $0.macroName.text)
        }
        guard let attributed = type?.as(AttributedTypeSyntax.self) else { return }
        isInout = attributed.specifiers.contains { $0.trimmedDescription == "inout" }
    }

    init(_ node: FunctionParameterSyntax, isSubscript: Bool = false, in scope: LexicalScope) {
        self.init(
            label: isSubscript && node.secondName == nil ? nil : node.firstName.label,
            name: (node.secondName ?? node.firstName).name, type: node.type, defaultValue: node.defaultValue?.value,
            in: scope)
        isVariadic = node.ellipsis != nil || isPack
        isOptional = isOptional || isVariadic
        attribute = node.attributes.custom
        builder = attribute.map { TypeName($0.attributeName, in: scope) }
    }
}
