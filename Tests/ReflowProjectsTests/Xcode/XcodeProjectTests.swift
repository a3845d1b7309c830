import ReflowInterpreter
import Testing

struct XcodeProjectTests {
    /// The text of a `project.pbxproj`, whose main group and targets are the objects with the given identifiers.
    static func project(children: String, targets: String, debug: String = "", more: String = "", _ objects: String...)
        -> String
    {
        """
        // !$*UTF8*$!
        { objects = {
            P /* Project object */ = { isa = PBXProject; mainGroup = G; targets = (\(targets)); \(more)
                buildConfigurationList = PL; };
            G = { isa = PBXGroup; children = (\(children)); sourceTree = "<group>"; };
            PL = { buildConfigurations = (PR, PD, ); };
            PR = { name = Release; buildSettings = { SWIFT_ACTIVE_COMPILATION_CONDITIONS = RELEASE; }; };
            PD = { name = Debug; \(debug) };
            \(objects.joined(separator: "\n"))
        }; rootObject = P; }
        """
    }

    static func target(
        _ id: String, _ type: String = "application", sources: [String] = [], links: [String] = [],
        settings: String = "", more: String = ""
    ) -> String {
        let files = (sources + links).map { "\(id)\($0) = { isa = PBXBuildFile; fileRef = \($0); };" }
        return """
            \(id) = { isa = PBXNativeTarget; name = \(id); productType = "com.apple.product-type.\(type)";
                buildPhases = (\(id)S, \(id)F); buildConfigurationList = \(id)L; \(more) };
            \(id)S = { isa = PBXSourcesBuildPhase; files = (\(sources.map { id + $0 + "," }.joined())); };
            \(id)F = { isa = PBXFrameworksBuildPhase; files = (\(links.map { id + $0 + "," }.joined())); };
            \(id)L = { buildConfigurations = (\(id)D); };
            \(id)D = { name = Debug; buildSettings = { \(settings) }; };
            \(files.joined())
            """
    }

    static func file(_ id: String, _ path: String, tree: String = "<group>") -> String {
        "\(id) = { isa = PBXFileReference; path = \"\(path)\"; sourceTree = \"\(tree)\"; };"
    }

    static let shop = project(
        children: "Code, w, t", targets: "Watch, Widget, Shop, Checks",
        #"Code = { isa = PBXGroup; path = Code; children = (a, s, r); sourceTree = "<group>"; };"#,
        file("a", "app.SWIFT"), file("s", "../Shared/Shared.swift"),
        file("r", "Widget/Tile.swift", tree: "SOURCE_ROOT"),
        file("w", "Watch/Face.swift"), file("t", "Checks/Check.swift"),
        target("Watch", sources: ["w", "s"], settings: "SDKROOT = watchos;"),
        target("Widget", "app-extension", sources: ["r", "s"], settings: "OTHER_SWIFT_FLAGS = (\"-D TILE\");"),
        target("Shop", sources: ["a", "s"], settings: "PRODUCT_NAME = \"$(TARGET_NAME) Pro\";"),
        target("Checks", "bundle.unit-test", sources: ["t"]))

    static let shopFiles = [
        "Shop.xcodeproj/project.pbxproj": shop, "Code/App.swift": "", "Code/New.swift": "",
        "Shared/Shared.swift": "struct Shared {}", "Widget/Tile.swift": "let tile = Shared()", "Watch/Face.swift": "",
        "Checks/Check.swift": "",
    ]

    @Test func fileListsGiveTheTargetsAndTheAppWinsASharedFile() throws {
        let loaded = try Loaded(from: Self.shopFiles)
        #expect(loaded.problems == [])
        #expect(try loaded.targets(of: "App.swift") == ["Shop_Pro"])
        #expect(try loaded.targets(of: "Shared.swift") == ["Shop_Pro", "Widget", "Watch"])
        #expect(try loaded.module(of: "Face.swift").settings.platform == .watchOS)
        #expect(try loaded.module(of: "Check.swift").isTests)
        #expect(try loaded.module(of: "New.swift").host == loaded.module(of: "App.swift").id)
    }

    @Test func aFileThatIsOpenedAloneBringsSharedOnesIntoItsOwnTarget() throws {
        let loaded = try Loaded("Widget/Tile.swift", from: Self.shopFiles)
        #expect(try loaded.module(of: "Shared.swift").settings.flags == ["DEBUG", "TILE"])
    }

    @Test func anExceptionMovesAFileOutOfOrIntoASynchronizedFolder() throws {
        let text = Self.project(
            children: "Folder", targets: "App, Tile",
            "Folder = { isa = PBXFileSystemSynchronizedRootGroup; path = App; exceptions = (Out, In); };",
            #"Out = { target = App; membershipExceptions = (Out.swift); platformFiltersByRelativePath = { Mac.swift = (macos); }; };"#,
            #"In = { target = Tile; membershipExceptions = (Out.swift, "Deep/Both.swift"); };"#,
            Self.target("App", more: "fileSystemSynchronizedGroups = (Folder);"), Self.target("Tile", "app-extension"))
        let loaded = try Loaded(from: [
            "A.xcodeproj/project.pbxproj": text, "App/Own.swift": "", "App/Out.swift": "", "App/Deep/Both.swift": "",
            "App/Mac.swift": "",
        ])
        #expect(
            try ["Own", "Out", "Both", "Mac"].map { try loaded.targets(of: $0 + ".swift") }
                == [["App"], ["Tile"], ["App", "Tile"], []])
    }

    @Test func flagsComeFromEveryLevelOfTheDebugConfiguration() throws {
        let text = Self.project(
            children: "a, c", targets: "App",
            debug:
                #"baseConfigurationReference = c; buildSettings = { SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) PROJECT"; };"#,
            Self.file("a", "A.swift"), Self.file("c", "Debug.xcconfig"),
            Self.target(
                "App", sources: ["a"],
                settings: """
                    SWIFT_ACTIVE_COMPILATION_CONDITIONS = "$(inherited) $(EXTRA_$(KIND))";
                    "OTHER_SWIFT_FLAGS[sdk=iphonesimulator*]" = "-DPHONE"; SWIFT_VERSION = 6.0;
                    "OTHER_SWIFT_FLAGS[sdk=macosx*]" = "-DMAC"; PRODUCT_MODULE_NAME = Store;
                    """))
        let files = [
            "A.xcodeproj/project.pbxproj": text, "A.swift": "",
            "Base.xcconfig": "KIND = PRO // or FREE\nEXTRA_PRO = PAID",
            "Debug.xcconfig":
                "#include \"Base.xcconfig\"\n#include? \"Mine.xcconfig\"\nSWIFT_ACTIVE_COMPILATION_CONDITIONS = FILE",
        ]
        let module = try Loaded(from: files).module(of: "A.swift")
        #expect(
            module.settings.flags == ["DEBUG", "FILE", "PROJECT", "PAID", "PHONE"] && module.settings.knowsAllFlags)
        #expect(module.name == "Store" && module.settings.languageMode == "6.0")
        #expect(
            try !Loaded(from: files.filter { $0.key != "Base.xcconfig" }).module(of: "A.swift").settings.knowsAllFlags)
    }

    @Test func settingsAndGroupsThatReferToThemselvesEnd() throws {
        let text = Self.project(
            children: "G, a, c", targets: "App", debug: "baseConfigurationReference = c;", Self.file("a", "A.swift"),
            Self.file("c", "Loop.xcconfig"),
            Self.target(
                "App", sources: ["a"], settings: #"OTHER_SWIFT_FLAGS = "$(A)"; A = "$(B)$(B)"; B = "$(A)$(A)";"#))
        let loaded = try Loaded(from: [
            "A.xcodeproj/project.pbxproj": text, "A.swift": "",
            "Loop.xcconfig": "#include \"Loop.xcconfig\"\n#include \"Loop.xcconfig\"",
        ])
        #expect(try loaded.targets(of: "A.swift") == ["App"])
    }

    @Test func packagesAndTheWorkspacesFrameworksAreDependencies() throws {
        let app = Self.project(
            children: "a, f", targets: "App", more: "packageReferences = (Local);", Self.file("a", "A.swift"),
            Self.file("f", "Core.framework", tree: "BUILT_PRODUCTS_DIR"), "Local = { relativePath = \"../../Kit\"; };",
            "K = { productName = KitProduct; }; N = { productName = Nuke; };",
            Self.target("App", sources: ["a"], links: ["f"], more: "packageProductDependencies = (K, N);"))
        let core = Self.project(
            children: "c", targets: "Core", Self.file("c", "C.swift"), Self.target("Core", "framework", sources: ["c"]))
        let workspace = """
            <Workspace><FileRef location = "group:App/App.xcodeproj"></FileRef>
            <Group location = "group:Libraries" name = "L"><FileRef location = "group:Core.xcodeproj"></FileRef></Group>
            </Workspace>
            """
        let loaded = try Loaded(
            "All/App/A.swift",
            from: [
                "All/All.xcworkspace/contents.xcworkspacedata": workspace, "All/App/App.xcodeproj/project.pbxproj": app,
                "All/App/Own.xcworkspace/contents.xcworkspacedata":
                    #"<Workspace><FileRef location = "group:App.xcodeproj"/></Workspace>"#,
                "All/App/A.swift": "let a = (C(), K())", "All/Libraries/Core.xcodeproj/project.pbxproj": core,
                "All/Libraries/C.swift": "public struct C {}", "Kit/Sources/Kit/K.swift": "public struct K {}",
                "Kit/Package.swift": manifest(
                    #"products: [.library(name: "KitProduct", targets: ["Kit"])], targets: [.target(name: "Kit")]"#),
            ])
        #expect(loaded.supporting.sorted() == ["C.swift", "K.swift"])
        #expect(try loaded.module(of: "A.swift").settings.modules == ["App", "Core", "Kit", "Nuke"])
    }

    @Test(arguments: [
        ("{\n<<<<<<< HEAD\n}", "has a merge conflict"), ("{ objects = {}; }", "is not an Xcode project"),
        (String(repeating: "(", count: 100_000), "is not an Xcode project"),
    ])
    func aProjectThatCannotBeReadFallsBackOnItsFolders(text: String, cause: String) throws {
        let loaded = try Loaded(
            "A.swift", from: ["A.xcodeproj/project.pbxproj": text, "A.swift": "let a = B()", "B.swift": "struct B {}"])
        #expect(loaded.supporting == ["B.swift"])
        #expect(loaded.problems == ["project.pbxproj:1: \(cause), so its modules are guessed from its folders"])
    }
}
