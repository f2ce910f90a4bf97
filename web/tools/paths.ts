import { resolve } from "node:path";

export const top = resolve(import.meta.dirname, "../..");
export const buildFolder = `${top}/build-web`;

/** The files that a host serves. */
export const siteFolder = `${buildFolder}/site`;
export const singleFile = `${buildFolder}/cheery-chimp.html`;
export const nativePrograms = `${process.env.BUILD_DIR ?? `${top}/build`}/bin`;
