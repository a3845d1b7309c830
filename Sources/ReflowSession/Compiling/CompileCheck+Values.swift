import SwiftSyntax

/// Numbers of the wrong kind, optionals that are not unwrapped, and writing to what cannot change.
extension CompileCheck {
    private static let length: EvidentType = .optional(.real)
    /// For each built-in, the types of its arguments by label, with "" for one that has none.
    private static let parameters: [String: [String: EvidentType]] = {
        let sides = ["width", "height", "minWidth", "idealWidth", "maxWidth", "minHeight", "idealHeight", "maxHeight"]
        var all: [String: [String: EvidentType]] = [
            "frame": Dictionary(uniqueKeysWithValues: sides.map { ($0, length) }),
            "padding": ["": length], "aspectRatio": ["": length], "Spacer": ["minLength": length],
            "offset": ["x": .real, "y": .real], "position": ["x": .real, "y": .real],
            "adaptive": ["minimum": .real, "maximum": .real], "flexible": ["minimum": .real, "maximum": .real],
            "RoundedRectangle": ["cornerRadius": .real], "system": ["size": .real], "border": ["width": .real],
            "lineLimit": ["": .optional(.int)], "Array": ["count": .int],
        ]
        for name in ["opacity", "layoutPriority", "cornerRadius", "minimumScaleFactor", "fixed"] {
            all[name] = ["": .real]
        }
        for name in ["HStack", "VStack", "HStackLayout", "VStackLayout", "LazyVGrid", "LazyHGrid", "GridItem"] {
            all[name] = ["spacing": length]
        }
        return all
    }()
    private static let bindingLabels: [String: String] = [
        "Toggle": "isOn", "TextField": "text", "Slider": "value", "Stepper": "value", "Picker": "selection",
        "sheet": "isPresented",
    ]

    func require(_ wanted: EvidentType, of value: ExprSyntax) {
        guard let given = EvidentType.of(value), given.clashes(with: wanted) else { return }
        var core = wanted
        if case .optional(let wrapped) = wanted { core = wrapped }
        let remedy =
            switch (given, core) {
            case (.int, .real): "Wrap it in CGFloat(…), or declare it as one"
            case (.real, .int): "Wrap it in Int(…)"
            case (.optional, _): "Give it a default with `??`"
            default: ""
            }
        let fault =
            "`\(value.trimmedDescription.shortened(to: 30))` is \(given.wording), where \(core.wording) is needed"
        refuse(value, remedy.isEmpty ? fault : fault + ". " + remedy)
    }

    func checkArguments(of call: FunctionCallExprSyntax, named name: String) {
        for argument in call.arguments {
            let (label, value) = (argument.label?.text ?? "", argument.expression)
            if let wanted = Self.parameters[name]?[label] { require(wanted, of: value) }
            if Self.bindingLabels[name] == label, EvidentType.of(value) != nil {
                refuse(
                    value,
                    "`\(label):` needs a binding, such as `$\(WrittenVariable(value) == nil ? "value" : value.trimmedDescription)`"
                )
            }
            if name == "Text", call.arguments.count == 1, label.isEmpty, EvidentType.of(value)?.isNumber == true {
                refuse(value, #"Text needs a string, such as "\(\#(value.trimmedDescription.shortened(to: 30)))""#)
            }
        }
        if name == "CGSize" || name == "CGPoint" {
            // These take two Ints as well, but not one of each.
            let types = call.arguments.map { EvidentType.of($0.expression) }
            let wanted: EvidentType = types.contains(.int) && !types.contains(.real) ? .int : .real
            for argument in call.arguments where argument.label?.text != "from" {
                require(wanted, of: argument.expression)
            }
        }
    }

    func checkCondition(_ condition: ExprSyntax) { require(.bool, of: condition) }

    func checkOperands(of infix: InfixOperatorExprSyntax) {
        let symbol = infix.operator.trimmedDescription
        guard !ownNames.contains(symbol) else { return }
        let (left, right) = (EvidentType.of(infix.leftOperand), EvidentType.of(infix.rightOperand))
        if Self.assignments.contains(symbol) {
            checkWriting(to: infix.leftOperand)
            if let left, symbol == "=" || left.isNumber { require(left, of: infix.rightOperand) }
        } else if ["+", "-", "*", "/", "<", ">", "<=", ">=", "==", "!="].contains(symbol) {
            for (type, operand) in [(left, infix.leftOperand), (right, infix.rightOperand)] {
                if case .optional(let wrapped) = type, symbol != "==", symbol != "!=" { require(wrapped, of: operand) }
                if type == .int, left == .real || right == .real { require(.real, of: operand) }
            }
        }
    }

    func checkWriting(to target: ExprSyntax) {
        let name = target.trimmedDescription
        switch WrittenVariable(target) {
        case .local(let declaration, let binding)
        where declaration.bindingSpecifier.text == "let" && binding.initializer != nil:
            refuse(target, "`\(name)` is a `let`, so it cannot change")
        case .member(let declaration, let binding) where declaration.attributes.isEmpty && binding.accessorBlock == nil:
            guard let member = target.enclosing.lazy.compactMap({ $0.as(MemberBlockItemSyntax.self) }).first,
                member.parent?.parent?.parent?.is(StructDeclSyntax.self) == true, Self.leavesSelfAlone(member.decl)
            else { return }
            refuse(target, "a struct cannot change its own `\(name)` here. In a view, declare it `@State var`")
        default: break
        }
    }

    private static func leavesSelfAlone(_ member: DeclSyntax) -> Bool {
        if let function = member.as(FunctionDeclSyntax.self) {
            return !function.modifiers.contains { ["mutating", "static", "consuming"].contains($0.name.text) }
        }
        guard let variable = member.as(VariableDeclSyntax.self),
            case .getter = variable.bindings.first?.accessorBlock?.accessors
        else { return false }
        return !variable.modifiers.contains { $0.name.text == "static" }
    }
}
