//! `symbols`, `which` and `diff`.

use serde_json::{Value, json};

use crate::{assert_contains, machine, parsed, text};

#[test]
fn symbols_lists_what_is_installed_or_what_is_missing() {
    let scene = machine();
    let Value::Array(all) = parsed(&scene, "symbols driver --json") else { panic!("not a list") };
    let (available, missing): (Vec<_>, Vec<_>) = all.into_iter().partition(|row| row["available"] == true);
    assert_eq!(available.len(), 10);
    let add_node = json!({
        "export": "cuGraphAddNode", "path": "driver::cuGraphAddNode", "available": true, "since": "12.2", "removed": null,
        "warnings": [],
    });
    assert!(available.contains(&add_node), "{available:?}");
    assert_eq!(parsed(&scene, "symbols driver --json --missing"), Value::Array(missing));

    let table = text(&scene, "symbols Driver");
    assert!(table.contains("\nyes        12.2     -        driver::cuGraphAddNode\n"), "{table}");
    assert!(table.contains("\ndriver 13.0 has 10 of "), "{table}");
    assert!(!scene.events().contains(&"cuInit".into()));
}

#[test]
fn symbols_at_a_version_loads_nothing() {
    let scene = machine();
    let lacks_add_node =
        |at| text(&scene, &format!("symbols driver --missing --at {at}")).contains("::cuGraphAddNode\n");
    assert_eq!(["12.1", "v12.2"].map(lacks_add_node), [true, false]);
    assert!(scene.events().is_empty());
}

#[test]
fn which_gives_each_export_of_a_name_and_whether_it_is_here() {
    let scene = machine();
    let exports = parsed(&scene, "--json which cuGraphAddNode");
    let first = json!({
        "library": "driver", "export": "cuGraphAddNode", "path": "driver::cuGraphAddNode", "available": true,
        "since": "12.2", "removed": null, "installed": "13.0", "problem": null, "warnings": [],
    });
    assert_eq!(exports[0], first);
    assert_eq!((&exports[1]["export"], &exports[1]["available"]), (&json!("cuGraphAddNode_v2"), &json!(false)));
    assert_eq!(parsed(&scene, "which cushim::sys::driver::cuGraphAddNode() --json"), json!([first]));
    assert_contains(
        &text(&scene, "which cudaMemAdvise"),
        &["no         11.8     13.0     runtime::v1", "v13::cudaMem"],
    );
    assert!(!scene.events().contains(&"cuInit".into()));
}

#[test]
fn path_names_only_the_form_in_its_module() {
    let scene = machine();
    for (typed, paths) in [
        ("runtime::v12::cudaMemAdvise", &["runtime::v11::cudaMemAdvise"][..]),
        ("v13::cudaMemAdvise", &["runtime::v13::cudaMemAdvise"]),
        ("runtime::v13::cudaMalloc", &["runtime::cudaMalloc"]),
        ("driver::cuMemAlloc", &["driver::cuMemAlloc_v2"]),
    ] {
        let rows = parsed(&scene, &format!("--json which {typed}"));
        assert_eq!(rows.as_array().unwrap().iter().map(|row| &row["path"]).collect::<Vec<_>>(), paths);
    }
}

#[test]
fn diff_tells_added_from_removed_and_changed_and_loads_nothing() {
    let scene = machine();
    let (up, down) = (parsed(&scene, "diff cudart 12090 v13 --json"), parsed(&scene, "diff runtime 13.0 12.9 --json"));
    let lists = |export: &str| {
        ["added", "removed", "changed"].map(|list| up[list].as_array().unwrap().contains(&json!(export)))
    };
    assert_eq!(lists("cudaMemDiscardBatchAsync"), [true, false, false]);
    assert_eq!(lists("cudaMemAdvise_v2"), [false, true, false]);
    assert_eq!(lists("cudaMemAdvise"), [false, false, true]);
    assert_eq!(lists("cudaMalloc"), [false; 3]);
    assert_eq!((&up["added"], &up["changed"]), (&down["removed"], &down["changed"]));
    assert_contains(&text(&scene, "diff driver 12.1 12.2"), &["added     cuGraphAddNode\n", "0 removed, 0 changed\n"]);
    assert!(scene.events().is_empty());
}

#[test]
fn version_past_the_table_is_noted() {
    let (scene, newest) = (machine(), cushim::Library::Driver.releases().last().unwrap());
    for (command, warnings) in [("diff driver 12.0", "/warnings"), ("symbols driver --at", "/0/warnings")] {
        assert_contains(&text(&scene, &format!("{command} 13.90")), &["13.90 is past the newest known release"]);
        let report = parsed(&scene, &format!("{command} 13.90 --json"));
        assert_eq!(report.pointer(warnings).unwrap()[0]["kind"], "past_the_table");
        assert!(!text(&scene, &format!("{command} {newest}")).contains("past the newest"));
    }
}
