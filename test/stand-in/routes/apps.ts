import { APP_LOGIN } from "../credentials.ts";
import { found, type Permissions } from "../records.ts";
import { appJson, installationJson, repositoryJson } from "../resources.ts";
import type { Call, Routes } from "./route.ts";

export const appRoutes: Routes = {
  "apps/get-authenticated": { needs: "app", answer: () => appJson() },
  "apps/list-installations": {
    needs: "app",
    answer: ({ github, page }) => page(github.installations).map(installationJson),
  },
  "apps/create-installation-access-token": {
    needs: "app",
    answer({ github, params, body }: Call<{ permissions?: Permissions }>) {
      const installation = found(github.installations.find(({ id }) => id === Number(params.installation_id)));
      const permissions = body.permissions ?? installation.permissions;
      const { token, expiresAt } = github.credentials.mint(installation.id, APP_LOGIN, permissions);
      return { token, expires_at: new Date(expiresAt).toISOString(), permissions, repository_selection: "all" };
    },
  },
  "apps/list-repos-accessible-to-installation": {
    needs: "metadata=read",
    answer({ github, token, page }) {
      const all = github.repositories.filter(({ installation }) => installation.id === token().installationId);
      return { total_count: all.length, repositories: page(all).map((repository) => repositoryJson(repository)) };
    },
  },
};
