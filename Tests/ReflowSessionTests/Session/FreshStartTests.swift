import ReflowLayout
import Testing

@testable import ReflowSession
@testable import TestSupport

/// Whatever was cached on the way, a session ends where one that had cached nothing would have started.
struct FreshStartTests {
    private static let settings: [[String]] = [
        ["width 180", "width 402", "width 700", "width 1024"], ["height 300", "height 874"], ["scale 2", "scale 3"],
        ["type xs", "type l", "type ax3"], ["direction ltr", "direction rtl"],
        ["sizeclass compact", "sizeclass regular"],
    ]

    @Test(arguments: 0..<40)
    func anyCommandsGiveTheLayoutOfAFreshStart(seed: UInt64) throws {
        var views = RandomViews(random: SeededGenerator(state: seed))
        let body: String = views.view(depth: 3)
        var travelled = try Session(source: RandomViews.source(around: body))
        var environment: [Int: String] = [:]
        var values: [String: String] = [:]
        for step in 1...12 {
            if views.pick([true, false]) {
                let setting: Int = views.pick(Self.settings.indices)
                environment[setting] = views.pick(Self.settings[setting])
                try travelled.play(environment[setting] ?? "")
            } else {
                let (name, choices): (String, [String]) = views.pick(RandomViews.properties)
                values[name] = views.pick(choices)
                try travelled.play("set \(name) \(values[name] ?? "")")
            }
            if step.isMultiple(of: 5) { try travelled.play("width 250; undo") }
            guard step.isMultiple(of: 3) else { continue }
            var fresh = Session()
            try fresh.play(environment.sorted { $0.key < $1.key }.map(\.value).joined(separator: "; "))
            try #require(fresh.paste(RandomViews.source(around: body, values: values)).failure == nil)
            try expectAlike(travelled, fresh, "step \(step) of \(body)")
        }
    }

    @Test(arguments: 0..<10)
    func aReloadGivesTheLayoutOfAFreshLoad(seed: UInt64) throws {
        var views = RandomViews(random: SeededGenerator(state: seed))
        let scratch = try Scratch([
            "Demo.swift": RandomViews.source(around: views.view(depth: 2) + ".inset()"),
            "Inset.swift": "extension View { func inset() -> some View { padding(3) } }",
        ])
        var travelled = Session()
        try travelled.play("load \(scratch.path); view Demo")
        let edits: [(name: String, text: String)] = [
            ("Inset.swift", "extension View { func inset() -> some View { padding(30) } }"),
            ("Demo.swift", RandomViews.source(around: views.view(depth: 2) + ".inset()")),
            ("Added.swift", "let absent = 7"),
        ]
        for (name, text) in edits {
            try scratch.write(text, to: name)
            try travelled.play("reload")
            var fresh = Session()
            try fresh.play("load \(scratch.path); view Demo")
            try expectAlike(travelled, fresh, "after editing \(name)")
        }
    }

    private func expectAlike(_ travelled: Session, _ fresh: Session, _ comment: Comment) throws {
        let (old, new): (NamedSnapshot, NamedSnapshot) = (try travelled.requireShown(), try fresh.requireShown())
        func conditions(of shown: NamedSnapshot) -> [String] {
            shown.views.flatMap { $0.body?.conditions ?? [] }.map(\.wording)
        }
        try #require(travelled.frames == fresh.frames, comment)
        #expect(old.shownIndices.map(old.name) == new.shownIndices.map(new.name), comment)
        #expect(old.views.map(\.text) == new.views.map(\.text), comment)
        #expect(old.snapshot.warnings.map(\.message) == new.snapshot.warnings.map(\.message), comment)
        #expect(conditions(of: old) == conditions(of: new), comment)
    }
}
