import ReflowInterpreter
import Testing

struct FolderModulesTests {
    @Test func aFolderIsAModuleOnlyWhenItIsImportedAndExports() throws {
        let loaded = try Loaded(from: [
            "App/a.swift": "import Kit\nimport Charts\nimport Lottie", "Kit/Views/k.swift": "public struct K {}",
            "App/Charts/c.swift": "public struct C {}", "App/Lottie/l.swift": "import Lottie\npublic struct L {}",
            "Models/m.swift": "public struct M {}",
        ])
        #expect(
            try ["a", "k", "c", "l", "m"].map { try loaded.module(of: $0 + ".swift").name }
                == ["main", "Kit", "main", "main", "main"])
    }

    @Test func testsAndOtherPlatformsStandBesideTheApp() throws {
        let loaded = try Loaded(from: [
            "Shop/a.swift": "", "Shop/Tests/quiz.swift": "import SwiftUI", "ShopTests/t.swift": "import XCTest",
            "Shop Watch App/w.swift": "",
        ])
        #expect(try loaded.module(of: "t.swift").isTests && !loaded.module(of: "quiz.swift").isTests)
        #expect(try loaded.module(of: "w.swift").settings.platform == .watchOS)
    }
}
