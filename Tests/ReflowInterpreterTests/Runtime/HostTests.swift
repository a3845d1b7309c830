import ReflowFoundation
import ReflowInterpreter
import Testing

@Suite struct HostTests {
    private struct Gap: NativeValue, Equatable {
        static let typeName: Symbol = "Gap"

        var length: Double
    }

    private static var library: Library {
        var library: Library = .withFoundation
        library.define("Gap") { type in
            type.constant("wide", Gap(length: 20))
            type.field("length", \Gap.length)
            type.method("scaled") { try Value(Gap(length: $0.this(Gap.self).length * $0.required())) }
        }
        library.function("measure") { .double((try $0.required() as Gap).length) }
        library.inertMethods(["ignored"], on: "Gap")
        return library
    }

    @Test func aChainIsResolvedThroughTheLibraryAndExtensions() throws {
        let interpreter = Interpreter(
            "extension Gap { static var half: Gap { .wide.scaled(1 / 2) } }", library: Self.library)
        #expect(try interpreter.printed("measure(.half.scaled(3))") == "30.0")
    }

    @Test func anExtensionDoesNotHideALibraryMethodThatFitsBetter() throws {
        let source: String =
            "extension Gap { func scaled(_ name: String) -> Gap { scaled(2) }; func scaled(by: Int) -> Gap { self } }"
        let interpreter = Interpreter(source, library: Self.library)
        #expect(
            try interpreter.printed(
                "[Gap.wide.scaled(\"x\"), Gap.wide.scaled(3), Gap.wide.scaled(by: 9)].map(\\.length)")
                == "[40.0, 60.0, 20.0]")
    }

    @Test func aTypeWithAProtocolThatIsNotLoadedTakesTheMethodsOfUnknownValues() throws {
        var library: Library = .withFoundation
        library.define("Unknown") { $0.method("named") { .string($0.receiver.summary + " value") } }
        let interpreter = Interpreter("struct A: Elsewhere {}; struct B: Hashable {}", library: library)
        #expect(try interpreter.printed("A().named()") == "unknown value")
        #expect(try interpreter.evaluate("B().named()").isUnknown)
    }

    @Test func anInertMethodSkipsItsArguments() throws {
        #expect(try Interpreter("", library: Self.library).printed("Gap.wide.ignored(fatalError()).length") == "20.0")
    }

    @Test func anUnknownNameWarnsOnceAndAbsorbsWhatFollows() {
        let script = Script(
            "for _ in 0..<3 {\nif Map(a: 1).zoom(2).level + 1 > 0 { print(\"yes\") } else { print(\"no\") }\n}")
        #expect(script.output == "no\nno\nno\n")
        #expect(script.warnings.map(\.message) == ["unknown name 'Map'"])
        #expect(script.warnings.map(\.position.line) == [2])
    }

    @Test func copiesOfAHeapAreIndependent() throws {
        let first = Interpreter("final class Box { var items = [1] }; let box = Box()")
        _ = try first.evaluate("box.items.append(2)")
        let saved: Heap = first.takeHeap()
        _ = try first.evaluate("box.items.append(3)")
        let second = Interpreter(program: first.program, library: .withFoundation, heap: saved)
        _ = try second.evaluate("box.items[0] = 9")
        #expect(try first.printed("box.items") == "[1, 2, 3]")
        #expect(try second.printed("box.items") == "[9, 2]")
        #expect(
            try Interpreter(program: first.program, library: .withFoundation, heap: saved).printed("box.items")
                == "[1, 2]")
    }

    @Test func objectsInACycleLastAsLongAsAnyCopyOfTheirHeap() throws {
        weak var link: Cell?
        var saved: Heap?
        do {
            let interpreter = Interpreter("final class Node { var next: Node? }")
            let made = try interpreter.evaluate("let node = Node(); node.next = node; return node")
            if case .object(let node) = made { link = node.cells.first }
            saved = interpreter.takeHeap()
        }
        saved = saved.map(Heap.init(succeeding:))
        #expect(try #require(saved)[try #require(link)].isVoid == false)
        saved = nil
        #expect(link == nil)
    }

    @Test func aRecordingGoesStaleOnlyWhenWhatItReadChanges() throws {
        let interpreter = Interpreter("final class Model { var a = 1; var b = 2 }; let model = Model()")
        let recording: Recording = try interpreter.record { try interpreter.evaluate("model.a") }.recording
        _ = try interpreter.evaluate("model.b = 5; model.a = 1")
        #expect(interpreter.isCurrent(recording))
        _ = try interpreter.evaluate("model.a += 1")
        #expect(!interpreter.isCurrent(recording))
    }

    @Test func conditionsAreWordedWithTheirOperands() throws {
        let interpreter = Interpreter("let isBig = false; let width = 132.0; let threshold = 300.0")
        let recording: Recording = try interpreter.record {
            try interpreter.evaluate("isBig || width < threshold && width > 200")
        }.recording
        #expect(
            recording.conditions.map(\.wording) == [
                "isBig (false)", "width (132) < threshold (300)", "width (132) <= 200",
            ])
    }

    @Test func builtItemsKeepTheirSlotsAndBranches() throws {
        let interpreter = Interpreter("")
        let closure: Value = try interpreter.evaluate(
            "{ let a = 1; if a > 5 { 2 }; print(a); switch a { case 0: 3\ndefault: 4 }; 5 }")
        guard case .function(let function) = closure, case .built(let built) = try interpreter.build(function) else {
            Issue.record("the closure was not built")
            return
        }
        #expect(built.items.map(\.slot) == [1, 3, 4])
        #expect(built.items.map(\.branch) == [1, 1, nil])
        #expect(built.items.map(\.value.asInt) == [nil, 4, 5])
    }

    @Test func anInterpolationKeepsItsCatalogKey() throws {
        guard
            case .literal(let literal) = try Interpreter("").evaluate(
                "\"\\(2) at \\(1.5, specifier: \"%.1f\")% for \\(\"you\")\"")
        else {
            Issue.record("the literal became a string")
            return
        }
        #expect(literal.key == "%lld at %.1f%% for %@")
        #expect(literal.text == "2 at 1.5% for you")
    }

    @Test func aTypeThatNeedsArgumentsGetsSampleValues() throws {
        let interpreter = Interpreter(
            "enum Kind { case a, b }; struct Row { let firstName: String; var kinds: [Kind]; var n = 7 }")
        let type: DeclaredType = try #require(interpreter.program.type(named: "Row"))
        #expect(interpreter.needsArguments(type))
        #expect(
            try interpreter.describe(try interpreter.sample(of: .declared(type)))
                == "Row(firstName: \"First name\", kinds: [main.Kind.a, main.Kind.b, main.Kind.a], n: 7)")
    }
}
