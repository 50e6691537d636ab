//! The programs that some tests need, as `build.rs` found them, and the attributes that mark those tests.
//!
//! Write `#[apply(postgres_test)]`, `#[apply(registry_test)]` or `#[apply(on_both_databases)]` in place of `#[test]`.
//! A test whose program is missing is reported as ignored. With `REQUIRE_POSTGRES` or `REQUIRE_REGISTRY` set, it fails.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug)]
pub enum DatabaseKind {
    Sqlite,
    Postgres,
}

pub fn docker_registry() -> PathBuf {
    in_folder(env!("REGISTRY_FOLDER"), "docker-registry", "docker-registry")
}

/// The path of one of PostgreSQL's programs.
pub fn postgres(program: &str) -> PathBuf {
    in_folder(env!("POSTGRES_FOLDER"), program, "PostgreSQL")
}

fn in_folder(folder: &str, program: &str, package: &str) -> PathBuf {
    assert!(!folder.is_empty(), "{package} is not installed");
    Path::new(folder).join(program)
}

/// Makes the tests `name::sqlite` and `name::postgres` from a function whose argument is `From<DatabaseKind>`.
#[macro_export]
macro_rules! on_both_databases {
    ($(#[$attribute:meta])* fn $name:ident $arguments:tt $body:block) => {
        $(#[$attribute])*
        fn $name $arguments $body

        mod $name {
            #[test]
            fn sqlite() {
                super::$name($crate::DatabaseKind::Sqlite.into());
            }

            $crate::postgres_test! {
                fn postgres() {
                    super::$name($crate::DatabaseKind::Postgres.into());
                }
            }
        }
    };
}

#[cfg(not(skip_postgres))]
#[macro_export]
macro_rules! postgres_test {
    ($($function:tt)*) => { #[test] $($function)* };
}

#[cfg(skip_postgres)]
#[macro_export]
macro_rules! postgres_test {
    ($($function:tt)*) => { #[test] #[ignore = "PostgreSQL is not installed"] $($function)* };
}

#[cfg(not(skip_registry))]
#[macro_export]
macro_rules! registry_test {
    ($($function:tt)*) => { #[test] $($function)* };
}

#[cfg(skip_registry)]
#[macro_export]
macro_rules! registry_test {
    ($($function:tt)*) => { #[test] #[ignore = "docker-registry is not on the path"] $($function)* };
}
