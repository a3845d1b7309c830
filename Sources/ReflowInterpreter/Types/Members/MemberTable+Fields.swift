/// What a stored property adds to its type: a field, its names, and a parameter of the memberwise initializer.
extension MemberTable {
    static func field(for property: VariableDeclaration, in resolver: Resolver) -> Field {
        switch property.storage.wrapper.map({ resolver.lookUp($0.type).base }) {
        case .native(let native):
            return Field(declaration: property, wrapper: .native(native), style: native.wrapper ?? .takesValue)
        case .declared(let wrapper) where wrapper.attributes.contains("propertyWrapper"):
            let initializers: [[FunctionParameter]] = wrapper.declaration.members.functions.filter {
                $0.name == .initializer
            }
            .map(\.parameters)
            let takesValue: Bool =
                initializers.contains { $0.first?.label == .wrappedValue }
                || (initializers.isEmpty && wrapper.storedProperties.contains { $0.name == .wrappedValue })
            let needsNothing: Bool = initializers.isEmpty || initializers.contains { $0.allSatisfy(\.isOptional) }
            return Field(
                declaration: property, wrapper: .declared(wrapper),
                style: takesValue ? .takesValue : needsNothing ? .needsNothing : .takesWrapper)
        default: return Field(declaration: property, wrapper: nil, style: .takesValue)
        }
    }

    static func add(_ field: Field, at index: Int, to table: inout MemberGroup.Table) {
        let declaration: VariableDeclaration = field.declaration
        func add(_ prefix: String, _ kind: MemberGroup.Property.Kind) {
            table.add(
                MemberGroup.Property(declaration: declaration, kind: kind),
                named: Symbol(prefix + declaration.name.text))
        }
        if let wrapper = field.wrapper {
            add("", .wrappedValue(index, wrapper))
            add("_", .wrapper(index, wrapper))
            add("$", .projection(index))
        } else {
            add("", .stored(index))
            guard declaration.storage.isPublished || declaration.wrapper != nil else { return }
            add("_", .opaque)
            add("$", .opaque)
        }
    }

    static func parameter(for field: Field) -> FunctionParameter {
        let property: VariableDeclaration = field.declaration
        let takesWrapper: Bool = field.style == .takesWrapper && property.storage.initialValue == nil
        var parameter = FunctionParameter(
            label: property.name, name: "", type: takesWrapper ? wrapperType(of: field) : property.type)
        let isUnknownWrapper: Bool = field.wrapper == nil && property.wrapper != nil
        parameter.isOptional =
            (property.hasDefault && !takesWrapper) || property.storage.wrapper?.arguments != nil
            || field.style == .needsNothing || isUnknownWrapper
        parameter.builder = property.storage.builder
        return parameter
    }

    /// `Binding<Item>` for `@Binding var item: Item`. Source's own wrappers may be generic over anything.
    private static func wrapperType(of field: Field) -> TypeName? {
        guard case .native(let wrapper) = field.wrapper, wrapper.generics.count == 1,
            let wrapped = field.declaration.type
        else { return nil }
        return TypeName(.named([wrapper.name], arguments: [wrapped]), in: wrapped.scope)
    }
}
