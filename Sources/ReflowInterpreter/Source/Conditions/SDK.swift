/// The modules of Apple's SDKs, as of version 26. The names are those of Apple's developer documentation.
package enum SDK {
    private static let everywhere: Set<Substring> = names(
        """
        Swift _Concurrency _StringProcessing RegexBuilder Synchronization Observation Distributed Cxx CxxStdlib Darwin
        Dispatch ObjectiveC os OSLog simd zlib SQLite3 CommonCrypto Compression System MachO XPC Spatial Foundation
        CoreFoundation CFNetwork CoreGraphics CoreText CoreData CoreLocation CoreBluetooth CoreMedia CoreVideo CoreAudio
        CoreAudioTypes CoreML CoreMIDI CoreServices CoreTransferable Combine SwiftUI SwiftUICore SwiftData Charts Symbols
        DeveloperToolsSupport TipKit Accelerate Accessibility AppIntents AppleArchive AuthenticationServices AVFAudio
        AVFoundation AVKit CloudKit CryptoKit CryptoTokenKit DeviceCheck ExtensionFoundation ExtensionKit GameKit ImageIO
        Intents MapKit MediaPlayer MusicKit NaturalLanguage Network NetworkExtension SceneKit Security ShazamKit
        SoundAnalysis SpriteKit StoreKit TabularData UniformTypeIdentifiers UserNotifications XCTest Testing
        """)

    /// On iOS and the Mac, and mostly on the television and the headset.
    private static let large: Set<Substring> = names(
        """
        QuartzCore CoreImage CoreHaptics CoreSpotlight AudioToolbox AudioUnit CoreAudioKit AdServices AdSupport
        AppTrackingTransparency AutomaticAssessmentConfiguration AVRouting BackgroundAssets BackgroundTasks
        BrowserEngineKit Cinematic ClassKit ColorSync ContactsUI CoreTelephony CreateML CreateMLComponents DataDetection
        DeclaredAgeRange DeviceActivity DeviceDiscoveryExtension DockKit ExternalAccessory FamilyControls FileProvider
        FileProviderUI FinanceKit FinanceKitUI FoundationModels GameController GameplayKit GameSave GeoToolbox GLKit
        GroupActivities GSS IdentityLookup ImageCaptureCore ImagePlayground IntentsUI IOSurface JavaScriptCore
        LinkPresentation LocalAuthenticationEmbeddedUI ManagedAppDistribution ManagedSettings Matter MatterSupport
        MediaAccessibility MediaToolbox Metal MetalFX MetalKit MetalPerformanceShaders MetalPerformanceShadersGraph
        MetricKit MLCompute ModelIO MultipeerConnectivity NotificationCenter OpenAL PaperKit PDFKit PencilKit
        PermissionKit PHASE Photos QuickLook QuickLookThumbnailing RealityFoundation RealityKit ReplayKit SafariServices
        ScreenTime SensitiveContentAnalysis SharedWithYou SharedWithYouCore Social Speech SystemConfiguration
        ThreadNetwork Translation UserNotificationsUI VideoSubscriberAccount VideoToolbox Vision VisionKit WebKit
        """)

    /// On all but the television.
    private static let personal: Set<Substring> = names(
        """
        CallKit Contacts CoreMotion EventKit HealthKit LocalAuthentication NearbyInteraction PassKit PhotosUI PushKit
        RelevanceKit SafetyKit WeatherKit WidgetKit WorkoutKit
        """)

    private static let phone: Set<Substring> = names(
        """
        UIKit MobileCoreServices ActivityKit AccessorySetupKit Accounts AdAttributionKit AddressBook AddressBookUI
        AlarmKit AppClip ARKit AssetsLibrary Assignables CarKey CarPlay ClockKit ContactProvider CoreLocationUI CoreNFC
        DeviceDiscoveryUI EnergyKit EventKitUI ExposureNotification HealthKitUI HomeKit iAd IdentityLookupUI
        JournalingSuggestions LiveCommunicationKit LockedCameraCapture ManagedSettingsUI MarketplaceKit MediaSetup
        Messages MessageUI OpenGLES ProximityReader PushToTalk RoomPlan SecureElementCredential SensorKit
        TelephonyMessagingKit TouchController VisualIntelligence WatchConnectivity WiFiAware
        """)

    private static let mac: Set<Substring> = names(
        """
        AppKit Cocoa Carbon ApplicationServices Automator Collaboration CoreMediaIO CoreWLAN DiskArbitration
        EndpointSecurity FinderSync Hypervisor InputMethodKit IOBluetooth IOKit MailKit OpenDirectory OpenGL OSAKit Quartz
        QuickLookUI ScreenCaptureKit ScreenSaver ScriptingBridge SecurityInterface ServiceManagement SystemExtensions
        Virtualization
        """)

    private static let watch: Set<Substring> = names("WatchKit ClockKit HomeKit UIKit WatchConnectivity")
    private static let television: Set<Substring> = names("TVUIKit TVMLKit TVServices HomeKit UIKit")
    private static let headset: Set<Substring> = names("ARKit CompositorServices TabletopKit UIKit")

    /// What only toolchains for other systems have.
    private static let foreign: Set<Substring> = names(
        """
        Glibc Musl Android Bionic WinSDK ucrt CRT WASILibc FoundationEssentials FoundationInternationalization
        FoundationNetworking FoundationXML XcodeProjectPlugin PackagePlugin
        """)

    /// Whether some system has a module of this name.
    package static func has(_ module: String) -> Bool {
        foreign.contains(module[...]) || BuildPlatform.allCases.contains { has(module, on: $0) }
    }

    static func has(_ module: String, on platform: BuildPlatform) -> Bool {
        let lists: [Set<Substring>] =
            switch platform {
            case .iOS: [everywhere, large, personal, phone]
            case .macOS: [everywhere, large, personal, mac]
            case .watchOS: [everywhere, personal, watch]
            case .tvOS: [everywhere, large, television]
            case .visionOS: [everywhere, large, personal, headset]
            }
        // `_MapKit_SwiftUI` is there wherever both its parts are.
        let parts: [Substring] = module.split(separator: "_")
        let needed: [Substring] = module.hasPrefix("_") && parts.count == 2 ? parts : [module[...]]
        return needed.allSatisfy { name in lists.contains { $0.contains(name) } }
    }

    private static func names(_ text: String) -> Set<Substring> {
        Set(text.utf8.split { $0 <= 32 }.map(Substring.init))
    }
}
